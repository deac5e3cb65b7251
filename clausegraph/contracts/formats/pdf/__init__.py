"""PDF files: words and drawings from PDFium, put in reading order here."""
