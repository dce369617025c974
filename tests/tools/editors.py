"""The ways in which editors save one and the same text."""

import codecs
import re


def _curly(text):
    return re.sub(r'"([^"\n]+)"', r"“\1”", text)


SAVED_BY = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad-ansi": lambda text: ("# café\n" + text).encode("cp1252", "replace"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "old-mac": lambda text: text.replace("\n", "\r").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "trailing-space": lambda text: text.replace("\n", " \t\n").encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "markdown": lambda text: f"```text\n{text}```\n".encode(),
    "full-width": lambda text: text.translate(str.maketrans("AP1:", "ＡＰ１：")).encode(),
    "curly-quotes": lambda text: _curly(text).encode(),
    "capitals": lambda text: re.sub(
        "TRUE|FALSE", lambda word: word[0].lower(), text.upper()
    ).encode(),
}
