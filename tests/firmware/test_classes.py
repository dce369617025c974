import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_class_on_the_device_has_two_bases():
    """MicroPython looks methods up depth first, so it would run other code than CPython does."""
    classes = [
        (f"{path.relative_to(ROOT).as_posix()}: {node.name}", len(node.bases))
        for package in ("engine", "firmware", "hw")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ClassDef)
    ]
    assert ("firmware/widgets/listing.py: ListScreen", 1) in classes
    assert [name for name, bases in classes if bases > 1] == []
