"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

Flash = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Use the folder of `run --flash`, and not a Pico."),
]
Port = Annotated[
    str | None,
    typer.Option(
        "--port", metavar="PORT", help="The Pico's serial port. Default: found by its USB id."
    ),
]
Board = Annotated[
    str | None,
    typer.Option(metavar="NAME|FILE", help="standard, picoboy, or a file with your own pins."),
]
Language = Annotated[
    Literal["en", "de", "nl"] | None,
    typer.Option(case_sensitive=False, help="The language, until one is chosen on the device."),
]
