"""Why the system could not use a file. Its own sentences may be in another language."""

import errno

from solver.messages.message import Catalogue, Text


class Say(Catalogue):
    no_such_file = Text("there is no such file")
    is_a_folder = Text("it is a folder")
    no_permission = Text("you do not have permission")


_COMMON = {
    errno.ENOENT: Say.no_such_file,
    errno.EISDIR: Say.is_a_folder,
    errno.EACCES: Say.no_permission,
}


def reason_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in _COMMON:
        return _COMMON[error.errno]()
    return getattr(error, "strerror", None) or str(error)
