"""Finds the public names of a library that its tables leave out."""

import ast
import sys
from collections.abc import Iterable
from pathlib import Path

from table import Call, Library, Static

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "scripts"))

import list_library  # noqa: E402


def _attributes(calls: Iterable[Call]) -> list[ast.Attribute]:
    """Those that every seed uses, and those that some seeds choose."""
    texts = set()
    for call in calls:
        texts.add(call.code)
        texts.update(text for each in call.operands.values() if isinstance(each, Static) for text in each.texts)
    return [node for text in texts for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Attribute)]


def complaints(library: Library, calls: Iterable[Call]) -> list[str]:
    attributes = _attributes(calls)
    spelled = {ast.unparse(node) for node in attributes}
    members = {node.attr for node in attributes if ast.unparse(node.value) not in library.modules.values()}
    is_used = {}
    for module, spelling in library.modules.items():
        is_used |= {f"{module}.{name}": f"{spelling}.{name}" in spelled for name in list_library.public_names(module)}
    for owner in library.classes:
        is_used |= {f"{owner}.{name}": name in members for name in list_library.members(*owner.rsplit(".", 1))}
    missing = [name for name, used in is_used.items() if not used and name not in library.excused]
    needless = [name for name in library.excused if is_used.get(name, True)]
    return [f"{name} is in no table" for name in sorted(missing)] + [f"{name} needs no excuse" for name in needless]
