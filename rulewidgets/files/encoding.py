"""From bytes to text."""

from __future__ import annotations

import re
from contextlib import suppress

from ..core.errors import FileError
from ..core.text.words import listing, quoted

# Allowing more code pages garbles Western names such as "Piñata".
_OLD, _WIDE = ["cp1252"], ["utf_16", "utf_16_le", "utf_16_be"]
_WORD = re.compile(r"[^\0-@\[-`{-\x7f\xa0‘’“”«»–—…•×]+")


def decode(data: bytes, path: object) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends."""
    text = _utf_8(data)
    if text is None:
        from charset_normalizer import from_bytes  # slow to import, and seldom needed

        allowed = _WIDE if b"\0" in data else _OLD
        best = from_bytes(data, cp_isolation=allowed, threshold=float("inf")).best()
        if best is None:
            raise FileError(path, "", "this is not text that can be read. Save it as UTF-8.")
        text = str(best)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _utf_8(data: bytes) -> str | None:
    """Left to judge, the library takes some sound UTF-8, such as "−Bé", for Windows-1252."""
    with suppress(UnicodeDecodeError):
        return None if b"\0" in data[:4] else data.decode("utf-8-sig")
    return None


def encoding_doubt(data: bytes) -> str | None:
    """What to say of a file that is not Unicode, if its accented words may have been misread."""
    if b"\0" in data or _utf_8(data) is not None:
        return None
    words = dict.fromkeys(_WORD.findall(data.decode("cp1252", errors="replace")))
    accented = listing([quoted(word) for word in words if not word.isascii()][:3])
    cure = f"If {accented} should be spelt otherwise, save it as UTF-8."
    return f"it was read as Western European text. {cure}" if accented else None
