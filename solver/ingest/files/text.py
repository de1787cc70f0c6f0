"""A file as text, read a block at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from solver.ingest.files.limits import check_line
from solver.ingest.files.sources import Source
from solver.messages import Message

_OTHER_LINE_ENDS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"
#: Byte-order marks stay in the middle of joined files, and DOS ended a file with Ctrl-Z.
_LITTER = "\ufeff\x1a"
#: It comes along when a list is copied from a chat or a README.
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)


def decoded(source: Source, encoding: str, errors: str = "strict") -> Iterator[str]:
    """The text in blocks that may end anywhere, with Windows' and old Macs' line ends as \\n."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    yield from map(decoder.decode, source.blocks())
    yield decoder.decode(b"", final=True)


def plain(block: str) -> str:
    """The block with one kind of line end, and without marks that are no part of the text."""
    for end in _OTHER_LINE_ENDS:
        block = block.replace(end, "\n")
    for mark in _LITTER:
        block = block.replace(mark, "")
    return block


@dataclass(frozen=True)
class Text:
    """A source that decodes without error."""

    source: Source
    encoding: str
    #: About how many lines are not blank.
    lines: int
    #: What to tell the user, if another encoding might be the right one.
    doubt: Message | None = None

    def head(self) -> str:
        return next(self.blocks())[: 1 << 16].lstrip("\ufeff")

    def blocks(self) -> Iterator[str]:
        for block in decoded(self.source, self.encoding):
            yield _CODE_FENCE.sub("", block) if "```" in block else block

    def whole(self) -> str:
        return "".join(self.blocks()).lstrip("\ufeff")

    def line_blocks(self, *, any_line_end: bool = True) -> Iterator[str]:
        """Blocks of whole lines. Where it can, one ends with a paragraph, to keep titles whole."""
        rest = ""
        for block in map(plain, self.blocks()) if any_line_end else self.blocks():
            check_line(len(rest) + len(block.partition("\n")[0]), self.source.name)
            end = block.rfind("\n\n", -500) + 1 or block.rfind("\n") + 1
            if end:
                yield rest + block[:end]
                rest = ""
            rest += block[end:]
        yield rest + "\n"
