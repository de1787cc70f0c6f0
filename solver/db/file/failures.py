"""What an error of DuckDB's about the file means, on any system and in any system language."""

import re
from pathlib import Path

from solver.errors import DatabaseError
from solver.messages import Message
from solver.messages.database import Say

#: How DuckDB says that this process has the file open in another way.
OPEN_HERE = "different configuration"

# Windows translates its own sentences, so only DuckDB's "already open in" is sure there.
_BUSY = re.compile(f"Could not set lock|already open in|used by another process|{OPEN_HERE}")
_HOLDER = re.compile(r"(?:held|open) in\s+(.+?\(PID \d+\))", re.S)
_MEANINGS = (
    ("No space left|File too large|quota exceeded|not enough space", Say.disk_full),
    ("Permission denied|Read-only file system|Access is denied", Say.not_permitted),
    ("Out of Memory", Say.out_of_memory),
    ("newer version", Say.too_new),
    # DuckDB takes a CSV file for a view in memory, and a SQLite file for an extension's.
    ("not a valid DuckDB database|in-memory database|sqlite_scanner", Say.not_ours),
    (r"replaying WAL|WAL file|\.wal\b", Say.log_stuck),
    ("[Cc]orrupt|checksum|Could not read enough bytes|Serialization Error", Say.damaged),
)


def is_busy(reason: str) -> bool:
    return bool(_BUSY.search(reason))


def explained(path: Path, reason: str) -> DatabaseError:
    return DatabaseError(_meaning(str(path), reason))


def _meaning(path: str, reason: str) -> Message:
    if is_busy(reason):
        holder = _HOLDER.search(reason)
        return Say.busy(path=path, holder=holder[1]) if holder else Say.busy_here(path=path)
    # The file's own name must not be taken for one of the signs.
    told = reason.replace(path, "")
    text = next((text for signs, text in _MEANINGS if re.search(signs, told)), Say.failed)
    return text(path=path, reason=reason.partition("\n")[0])
