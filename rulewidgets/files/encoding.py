"""From bytes to text, and telling when a guessed encoding has garbled it."""

from __future__ import annotations

import codecs
import re

from ..core.errors import FileError
from ..core.text.words import quoted

_WESTERN_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0\xad‘’“”«»–—…•·´×°®™©€£]+")  # noqa: RUF001
_WORDS_WITHOUT_ASCII = ("çà", "öö", "þá", "þó", "þú", "áð", "æð")


def decode(data: bytes, path: object) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = "this is not text that can be read. Save it as UTF-8."
        raise FileError(path, f"line {line}", cause) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_guessed(data: bytes) -> bool:
    """Whether `decode` takes it for Windows-1252, which any other old encoding resembles."""
    return _encoding(data) == "cp1252"


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:4]:  # UTF-16 without its mark
        return "utf-16-le" if data[0] else "utf-16-be"
    # Some valid UTF-8 in it means a damaged file, which another encoding would garble.
    unicode = data.isascii() or not data.decode("utf-8", errors="ignore").isascii()
    return "utf-8-sig" if unicode else "cp1252"


def accented_words(text: str) -> list[str]:
    return [word for word in _WESTERN_WORD.findall(text) if not word.isascii()]


def garbling(text: str) -> str | None:
    """Why text whose encoding was guessed cannot be right, if no Western language has its words."""
    word = next(filter(_is_garbled, accented_words(text)), None)
    return word and f"{quoted(word)} looks garbled. Save the file as UTF-8."


def _is_garbled(word: str) -> bool:
    word = word.lstrip("¿¡„‚‹").rstrip("›²³ªº")  # noqa: RUF001
    if len(word) < 2 or word.lower() in _WORDS_WITHOUT_ASCII:
        return False
    return bool(
        not word.isalpha()
        or not re.search("[a-zA-Z]", word)
        or re.search("[^a-zA-Z]{4}|ƒ|[a-z][À-ÞŠŒŽŸ]|^[A-Z][ŠŸ][a-z]", word)
    )
