"""Checks that an installed solver serves its whole page: python check_served.py DATABASE"""

import json
import re
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

_REFERENCE = re.compile(r'"(/static/[\w/.-]+|\.{1,2}/[\w/.-]+\.js)"')


def fetched(address: str) -> str:
    with build_opener(ProxyHandler({})).open(address, timeout=120) as reply:
        return str(reply.read().decode())


def files_behind(page: str) -> set[str]:
    """Fetches the page, and every file that it leads to. A missing one raises HTTPError."""
    seen: set[str] = set()
    waiting = {page}
    while waiting:
        seen.add(address := waiting.pop())
        waiting |= {urljoin(address, each) for each in _REFERENCE.findall(fetched(address))} - seen
    return seen


def main() -> None:
    command = [sys.executable, "-P", "-m", "solver", "--db", sys.argv[1], "serve"]
    command += ["--port", "0", "--no-browser", "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            _, page = server.stdout.readline(), server.stdout.readline().strip()
            assert len(files_behind(page)) > 30
            assert len(json.loads(fetched(page + "page/cookbook"))) > 5
            hint = json.loads(fetched(page + "api/hint?turn=carro:GBGBG&turn=perto:BGGGG"))
            assert hint["suggestions"][0]["word"] == "certo"
        finally:
            server.terminate()
    print("The wheel serves the page.")


if __name__ == "__main__":
    main()
