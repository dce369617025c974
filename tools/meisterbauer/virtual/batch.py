"""Plays a script on unix MicroPython: a word a line in, a JSON screen a line out.

Words, screens and files all stay outside the heap, whose cap is meant for the firmware.
"""

import json
import os
import sys

from meisterbauer.virtual.entropy import seeded
from meisterbauer.virtual.player import Player
from meisterbauer.virtual.rig import Rig
from meisterbauer.virtual.volumes import FolderVolume


def main() -> None:
    job = json.loads(sys.stdin.readline())
    entropy = os.urandom if job["entropy"] is None else seeded(job["entropy"])
    rig = Rig(FolderVolume(job["flash"]), entropy, job["board"], job["lang"])
    player = Player(rig, job["allow_failures"])
    while True:
        if job["screens"]:
            json.dump(player.screen(), sys.stdout)
            print()
        word = sys.stdin.readline().strip()
        if not word:
            return
        player.play(word, job["allow_failures"])
