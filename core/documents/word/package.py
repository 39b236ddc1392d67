"""The zip file around a Word document's XML."""

import io
import posixpath
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from lxml import etree

from core.documents.limits import MOST_TAGS, MOST_UNPACKED, MOST_XML, check_count
from core.documents.word.xml import Element
from core.errors import DovetailError

BROKEN = "It is damaged, or not a Word document; open it in Word and save it again as .docx."

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_CHUNK = 1 << 20
_FAILURES = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    NotImplementedError,
    OSError,
    OverflowError,
    ValueError,
)


class Package:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_COMPOUND_FILE):
            raise DovetailError(
                "It is encrypted, or in Word's old .doc format; save it from Word as .docx, without a password."
            )
        with _refusing_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._check_entries()
        self.main = self._part("", "officeDocument") or "word/document.xml"

    def verify(self) -> None:
        """Find damage on opening, not on saving, when there would be work to lose."""
        with _refusing_damage():
            for entry in self._zip.infolist():
                with self._zip.open(entry) as file:
                    while file.read(_CHUNK):
                        pass

    def parse(self, name: str) -> Element:
        """Nothing is expanded or fetched: Word itself writes no document type."""
        with _refusing_damage(), self._zip.open(name) as file:
            data = file.read(self._zip.getinfo(name).file_size)
        check_count(data.count(b"<"), MOST_TAGS, "XML tags")
        try:
            root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False))
        except etree.XMLSyntaxError as error:
            raise DovetailError(BROKEN) from error
        if root.getroottree().docinfo.doctype:
            raise DovetailError(BROKEN)
        return root

    def styles(self) -> Element | None:
        name = self._part(self.main, "styles")
        return self.parse(name) if name in self._zip.namelist() else None

    def targets(self) -> dict[str, str]:
        """Where the document's links lead, by their ids."""
        return {link.get("Id", ""): link.get("Target", "") for link in self._relationships(self.main)}

    def with_document(self, root: Element) -> bytes:
        """The package with a new main part. Every other part keeps its bytes, and its place."""
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as archive:
            for entry in {entry.filename: entry for entry in self._zip.infolist()}.values():
                with archive.open(copy(entry), "w") as target:
                    if entry.filename == self.main:
                        target.write(serialised(root))
                    else:
                        with self._zip.open(entry) as source:
                            shutil.copyfileobj(source, target, _CHUNK)
        return output.getvalue()

    def _check_entries(self) -> None:
        entries = self._zip.infolist()
        if any(entry.flag_bits & 1 for entry in entries):
            raise DovetailError("It is encrypted; save it from Word without a password.")
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise DovetailError(BROKEN)
        xml = sum(entry.file_size for entry in entries if entry.filename.lower().endswith((".xml", ".rels")))
        if xml > MOST_XML:
            raise DovetailError(f"Its XML unpacks to more than {MOST_XML // 10**6} MB; split it into smaller files.")
        if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
            raise DovetailError(f"It unpacks to more than {MOST_UNPACKED // 10**9} GB; split it into smaller files.")

    def _relationships(self, part: str) -> list[Element]:
        folder, name = posixpath.split(part)
        path = posixpath.join(folder, "_rels", f"{name}.rels")
        return list(self.parse(path).iter("{*}Relationship")) if path in self._zip.namelist() else []

    def _part(self, owner: str, kind: str) -> str:
        for link in self._relationships(owner):
            if link.get("Type", "").endswith(f"/{kind}"):
                name = posixpath.normpath(posixpath.join(posixpath.dirname(owner), link.get("Target", ""))).lstrip("/")
                if name in self._zip.namelist() and self._zip.getinfo(name).file_size <= MOST_XML:
                    return name
        return ""


def serialised(root: Element) -> bytes:
    return etree.tostring(root.getroottree(), xml_declaration=True, encoding="UTF-8", standalone=True)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        raise DovetailError(BROKEN) from error
