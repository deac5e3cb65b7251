"""PDF files: words and drawings from PDFium, put in reading order here."""

from clausegraph.contracts.formats.pdf.pages import read

__all__ = ["read"]
