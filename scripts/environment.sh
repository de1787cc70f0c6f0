# Sourced by run and test: creates .venv, and installs again when pyproject.toml changes.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"

find_python() {
  for python in ${PYTHON:-} python3 python3.11 python3.12 python3.13 python3.14 python3.15 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "word-solver needs Python 3.11 or later. Install it, or name it in \$PYTHON." >&2
  return 1
}

# prepare run|dev
prepare() {
  local stamp="$venv/installed-$1" target="$root" wanted python
  [ "$1" = dev ] && target="$root[dev]"
  # The folder is part of the stamp because a moved environment no longer works.
  wanted="$root $(cksum <"$root/pyproject.toml")"
  [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
  echo "Setting up .venv; this happens once and takes about a minute." >&2
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    python=$(find_python)
    "$python" -m venv --clear "$venv" >&2
  fi
  "$venv/bin/python" -m pip install --quiet --editable "$target" </dev/null >&2
  "$venv/bin/python" -m compileall -q "$root/solver" >&2
  echo "$wanted" | tee "$venv/installed-run" >"$stamp"
}
