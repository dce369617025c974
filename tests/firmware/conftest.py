import sys

import pytest


@pytest.fixture(scope="package", autouse=True)
def _cached_bytecode(tmp_path_factory):
    """The firmware imports a screen each time it opens, which must not mean compiling it."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.setattr(sys, "dont_write_bytecode", False)
            patch.setattr(sys, "pycache_prefix", str(tmp_path_factory.mktemp("bytecode")))
        yield
