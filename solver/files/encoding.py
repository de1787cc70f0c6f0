"""Bytes to text, for every file that a user gives. chardet names the encoding."""

from collections.abc import Sequence

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(raw: bytes, code_pages: Sequence[str] = ()) -> str:
    """Given a language's code pages, it is Unicode or one of those. The first of them wins a tie.

    Bytes that are plain ASCII, or no text at all, count as UTF-8.
    """
    import chardet  # Most commands read no file.

    guesses = chardet.detect_all(
        raw,
        ignore_threshold=True,
        include_encodings=["ascii", *UNICODE, *code_pages] if code_pages else None,
        max_bytes=len(raw) + 1,
        compat_names=False,
        no_match_encoding=code_pages[0] if code_pages else None,
    )
    best = max(guesses, key=lambda each: (each["confidence"], each["encoding"] in code_pages[:1]))
    return "utf-8" if best["encoding"] in (None, "ascii") else str(best["encoding"])


def decoded(raw: bytes, code_pages: Sequence[str] = ()) -> str:
    return raw.decode(encoding_of(raw, code_pages), "replace")
