"""Small files in each format, made on the spot."""

import io
import zipfile

from reportlab.pdfgen.canvas import Canvas

from clausegraph.contracts.read import read_contract
from clausegraph.domain.contract import SourceFile

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def read(content, name="contract.txt"):
    return read_contract([SourceFile(name=name, content=content.encode() if isinstance(content, str) else content)])


def texts(contract):
    return [clause.text for clause in contract.clauses]


def numbers(contract):
    return [clause.number for clause in contract.clauses]


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def docx(*body, prologue="", **parts):
    def relations(targets):
        links = (f'<Relationship Id="{kind}" Type="{_RELATION}/{kind}" Target="{to}"/>' for kind, to in targets.items())
        return f"<Relationships>{''.join(links)}</Relationships>"

    return zipped(
        {
            "_rels/.rels": relations({"officeDocument": "word/document.xml"}),
            "word/_rels/document.xml.rels": relations({kind: f"{kind}.xml" for kind in parts}),
            "word/document.xml": f"{prologue}<w:document {NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>",
            **{f"word/{kind}.xml": f"<w:{kind} {NAMESPACES}>{xml}</w:{kind}>" for kind, xml in parts.items()},
        }
    )


def pdf(*pages, **options):
    """Each page is a function that draws on the canvas, or lines to print."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(612, 792), **options)
    for page in pages:
        canvas.setFont("Helvetica", 11)
        page(canvas) if callable(page) else write(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def write(canvas, lines, x=72, y=660):
    for at, line in enumerate(lines):
        canvas.drawString(x, y - 14 * at, line)
