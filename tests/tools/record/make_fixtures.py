"""`python -m tests.tools.record.make_fixtures GAME` writes a game's files of the newest format.

Only before their first release: a released fixture never changes.
"""

import sys
from pathlib import Path

from firmware.storage.packing import pack
from meisterbauer.boxfile import reading
from meisterbauer.boxfile.writing import box_file_text
from meisterbauer.gameparts import GameParts
from meisterbauer.record import heading
from tests.tools.record.playing import random_record

FIXTURES = Path(__file__).parents[2] / "fixtures"


def make(parts):
    boxes = FIXTURES / f"format-{reading.FORMAT}/boxes"
    records = FIXTURES / f"format-{heading.FORMAT}/records"
    files = {
        boxes / f"{parts.name}.toml": box_file_text({parts.name: parts.default_box}),
        boxes / f"{parts.name}.hex": pack(parts.default_box).hex() + "\n",
    }
    for variant, word in parts.notation.VARIANTS.items():
        files[records / f"{parts.name}-{word}.txt"] = random_record(parts, variant=variant)
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        print(path)


if __name__ == "__main__":
    make(GameParts(sys.argv[1]))
