"""What the flash may hold after a power cut."""

from meisterbauer.virtual.volumes import MemoryVolume


class _Watched(MemoryVolume):
    """Leaves a copy of itself after each change."""

    def __init__(self, volume):
        super().__init__()
        self.files, self.folders = dict(volume.files), set(volume.folders)
        self.moments = []
        self._note()

    def store(self, path, data):
        super().store(path, data)
        self._note()

    def mkdir(self, path):
        super().mkdir(path)
        self._note()

    def rename(self, old, new):
        super().rename(old, new)
        self._note()

    def remove(self, path):
        super().remove(path)
        self._note()

    def _note(self):
        moment = MemoryVolume()
        moment.files, moment.folders = dict(self.files), set(self.folders)
        self.moments.append(moment)


def moments_of(action, volume):
    """Copies of the volume before `action(volume)`, and after each change that it makes."""
    watched = _Watched(volume)
    action(watched)
    return watched.moments
