"""A Word file opened for marking up. Every part that is not touched is written back byte for byte."""

import posixpath
import re
from collections.abc import Iterator
from io import BytesIO
from shutil import copyfileobj
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lxml import etree

from clausegraph.contracts.formats import package as reading

Element = etree._Element

_CONTENT_TYPES = "[Content_Types].xml"
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"


class Package(reading.Package):
    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._stored = dict.fromkeys(self._zip.namelist())
        self._parsed: dict[str, Element] = {}
        main = next(link for link in self.root("_rels/.rels") if link.get("Type", "").endswith("/officeDocument"))
        self.main = main.attrib["Target"].lstrip("/")
        # Strict and transitional files differ only in their namespaces, so both are taken from the file.
        self._link_types = main.attrib["Type"].removesuffix("officeDocument")
        self.namespace = etree.QName(self.root(self.main)).namespace

    def root(self, name: str) -> Element:
        if name not in self._parsed:
            self._parsed[name] = etree.fromstring(self.read(name), etree.XMLParser(resolve_entities=False))
        return self._parsed[name]

    def stories(self) -> Iterator[tuple[str, bytes]]:
        """The parts that may already hold comments and tracked changes, by name."""
        folder = posixpath.dirname(self.main)
        names = (name for name in self._stored if posixpath.dirname(name) == folder and name.endswith(".xml"))
        return ((name, self.read(name)) for name in names)

    def commented(self) -> Iterator[Element]:
        """The parts that point to comments."""
        return (self.root(name) for name, xml in self.stories() if re.search(rb":comment(?:Reference|Ex|Id)\b", xml))

    def comments(self) -> Element:
        folder, file = posixpath.split(self.main)
        links = self._root_or_new(posixpath.join(folder, "_rels", f"{file}.rels"), self.root("_rels/.rels").tag, None)
        link = next((link for link in links if link.get("Type") == f"{self._link_types}comments"), None)
        if link is None:
            link = _child(links, "Relationship", Id="rIdComments", Type=f"{self._link_types}comments")
            link.set("Target", "comments.xml")
        name = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))
        types = self.root(_CONTENT_TYPES)
        if not any(entry.get("PartName") == name for entry in types):
            _child(types, "Override", PartName=name, ContentType=_COMMENTS_TYPE)
        return self._root_or_new(name.lstrip("/"), f"{{{self.namespace}}}comments", "w")

    def save(self) -> bytes:
        with ZipFile(file := BytesIO(), "w") as archive:
            for name in {**self._stored, **self._parsed}:
                member = ZipInfo(name)
                member.compress_type = ZIP_DEFLATED
                with archive.open(member, "w") as copy:
                    if name in self._parsed:
                        xml = etree.tostring(self.root(name), xml_declaration=True, encoding="UTF-8", standalone=True)
                        copy.write(xml)
                    else:
                        with self._zip.open(name) as original:  # a piece at a time: media can be huge unzipped
                            copyfileobj(original, copy)
        return file.getvalue()

    def _root_or_new(self, name: str, tag: object, prefix: str | None) -> Element:
        if name not in self._stored and name not in self._parsed:
            qualified = etree.QName(str(tag))
            self._parsed[name] = etree.Element(qualified, nsmap={prefix: qualified.namespace or ""})
        return self.root(name)


def _child(parent: Element, name: str, **attributes: str) -> Element:
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), attributes)
