"""Our own Cities deck as a PDF to print and cut out."""
