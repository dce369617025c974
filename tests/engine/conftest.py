import contextlib
import io
import textwrap

import pytest


@pytest.fixture(params=["cpython", "micropython"])
def on_either(request):
    """Runs source, and returns what it prints. A test that uses it runs on each interpreter."""
    if request.param == "micropython":
        return request.getfixturevalue("on_micropython")

    def on_cpython(source):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            exec(textwrap.dedent(source), {})
        return output.getvalue()

    return on_cpython
