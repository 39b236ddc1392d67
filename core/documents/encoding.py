"""Bytes to text and back again, exactly."""

import codecs
import re
from dataclasses import dataclass

from core.errors import DovetailError

CHOICES = ("utf-8", "utf-16-le", "utf-16-be", "cp1252", "iso8859-15", "mac-roman", "cp1250", "cp1251", "shift_jis")
"""The encodings to offer when a guess was wrong. Any codec that Python knows will do."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
# Windows reads the five bytes that Python's table leaves out as control characters, so no file fails to open.
_WINDOWS_1252 = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


class UnencodableError(DovetailError):
    """The text holds a character that the file's encoding lacks. Saving as UTF-8 always works."""


@dataclass(frozen=True, slots=True)
class Encoding:
    codec: str = "utf-8"
    mark: bytes = b""
    """The byte order mark that the file begins with."""
    guessed: bool = False

    @property
    def name(self) -> str:
        name = re.sub(r"^cp(?=125)", "Windows-", self.codec).replace("iso8859", "ISO-8859")
        return name.upper() if name.startswith("utf") else name

    def decode(self, data: bytes) -> str:
        if self.codec == "cp1252":
            return codecs.charmap_decode(data[len(self.mark) :], "strict", _WINDOWS_1252)[0]
        return data[len(self.mark) :].decode(self.codec)

    def encode(self, text: str, *, errors: str = "strict") -> bytes:
        try:
            if self.codec == "cp1252":
                return self.mark + codecs.charmap_encode(text, errors, codecs.charmap_build(_WINDOWS_1252))[0]
            return self.mark + text.encode(self.codec, errors)
        except UnicodeEncodeError as error:
            raise UnencodableError(
                f"“{text[error.start]}” does not exist in this file's encoding, {self.name}; save it as UTF-8 instead."
            ) from None


def decode(data: bytes, *, chosen: str | None = None, declared: str | None = None) -> tuple[str, Encoding]:
    """Read text in the `chosen` encoding; else by its mark, as it `declared`, as UTF-8, or as Windows-1252."""
    for encoding in _candidates(data, chosen, declared):
        try:
            text = encoding.decode(data)
            if encoding.encode(text) != data:
                continue
        except (UnicodeError, LookupError, UnencodableError):
            continue
        if "\0" in text or len(_CONTROL.findall(text, 0, 8192)) > max(2, min(len(text), 8192) // 50):
            break
        return text, encoding
    if chosen:
        raise DovetailError(f"It is not {chosen} text; choose another encoding.")
    raise DovetailError("It holds binary data, not text; Dovetail opens .txt, .md, .html and .docx files.")


def _candidates(data: bytes, chosen: str | None, declared: str | None) -> list[Encoding]:
    marked = next((Encoding(codec, mark) for mark, codec in _MARKS if data.startswith(mark)), None)
    if chosen:
        return [marked if marked and marked.codec == chosen else Encoding(chosen)]
    guess = Encoding("cp1252", guessed=True)
    if marked:
        return [marked, guess]
    sample = data[:4096]
    for codec, high, low in (("utf-16-le", sample[1::2], sample[::2]), ("utf-16-be", sample[::2], sample[1::2])):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return [Encoding(codec, guessed=True)]
    return [*([Encoding(declared)] if declared else []), Encoding(), guess]
