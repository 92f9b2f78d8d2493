#!/usr/bin/env python3
"""Rewrites the library part of docs/supported.md from runtime/python/dylib. It needs Python 3.12 to read that."""

import ast
import functools
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LIBRARY = ROOT / "runtime/python/dylib"
PAGE = ROOT / "docs/supported.md"
MARKER = "<!-- scripts/list_library.py writes the rest of this page. -->\n"

# What only the translator may name.
INTERNAL = {"lowering", "builtins.ExceptionType", "builtins.Generator", "builtins.NoneType"}
REFUSAL = re.compile(r"(return )?(static_error|[\w.]*refuse_\w+)\(")


@dataclass(frozen=True)
class Imported:
    module: str
    name: str


def path_of(module: str) -> Path:
    place = LIBRARY.joinpath(*module.split("."))
    return place / "__init__.py" if place.is_dir() else place.with_suffix(".py")


@functools.cache
def tree_of(module: str) -> ast.Module:
    path = path_of(module)
    return ast.parse(path.read_text(encoding="utf-8") if path.exists() else "")


def source_of(importer: str, statement: ast.ImportFrom) -> str:
    if statement.level == 0:
        return (statement.module or "").removeprefix("dylib").lstrip(".")
    package = path_of(importer).relative_to(LIBRARY).parts[: -statement.level]
    return ".".join([*package, statement.module] if statement.module else package)


def definitions(body: list[ast.stmt]) -> Iterator[tuple[str, ast.stmt]]:
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name, statement
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            yield from ((target.id, statement) for target in targets if isinstance(target, ast.Name))


@functools.cache
def bindings(module: str) -> dict[str, ast.stmt | Imported]:
    result: dict[str, ast.stmt | Imported] = {}
    for statement in tree_of(module).body:
        if isinstance(statement, ast.ImportFrom):
            source = source_of(module, statement)
            for alias in statement.names:
                if alias.name == "*":
                    result.update({name: Imported(source, name) for name in public_names(source)})
                else:
                    result[alias.asname or alias.name] = Imported(source, alias.name)
    result.update(definitions(tree_of(module).body))
    return result


def resolve(module: str, name: str) -> tuple[str, ast.stmt | None]:
    """The statement that defines a name, and the module that holds it."""
    binding = bindings(module).get(name)
    return resolve(binding.module, binding.name) if isinstance(binding, Imported) else (module, binding)


def is_offered(name: str, module: str, definition: ast.stmt | None) -> bool:
    """A function may be there only to explain why it is refused."""
    if isinstance(definition, ast.Assign) and isinstance(definition.value, ast.Name):
        definition = resolve(module, definition.value.id)[1]
    if isinstance(definition, ast.FunctionDef) and len(definition.body) == 1:
        if REFUSAL.match(ast.unparse(definition.body[0])):
            return False
    return not name.startswith("_")


def is_alias(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Name)


def public_names(module: str) -> list[str]:
    """`__all__`, or else what the module defines and what it imports only to pass on."""
    listed = bindings(module).get("__all__")
    if isinstance(listed, ast.Assign):
        return sorted(name for name in ast.literal_eval(listed.value) if is_offered("", *resolve(module, name)))
    is_package = path_of(module).stem == "__init__"
    code = [statement for statement in tree_of(module).body if not (is_package and is_alias(statement))]
    used = {node.id for statement in code for node in ast.walk(statement) if isinstance(node, ast.Name)}
    return sorted(
        name
        for name, binding in bindings(module).items()
        if (not isinstance(binding, Imported) or name not in used)
        and is_offered(name, *resolve(module, name))
        and f"{module}.{name}" not in INTERNAL
    )


def members(module: str, name: str) -> set[str]:
    """The public attributes of a class, without those that every exception has."""
    home, definition = resolve(module, name)
    if not isinstance(definition, ast.ClassDef):
        return set()
    found = {member for member, statement in definitions(definition.body) if is_offered(member, home, statement)}
    for base in definition.bases:
        origin = base.value if isinstance(base, ast.Subscript) else base
        if isinstance(origin, ast.Name) and origin.id != "BaseException":
            found |= members(home, origin.id)
        elif isinstance(origin, ast.Attribute) and isinstance(origin.value, ast.Name):
            imported = bindings(home).get(origin.value.id)
            if isinstance(imported, Imported):
                found |= members(f"{imported.module}.{imported.name}", origin.attr)
    return found


def is_public_module(module: str) -> bool:
    """A package's own parts are those that it takes its names from."""
    package = module.rpartition(".")[0]
    is_part = package == "builtins" or any(
        isinstance(binding, Imported) and binding.module == module for binding in bindings(package).values()
    )
    return not is_part and module not in INTERNAL and not any(part.startswith("_") for part in module.split("."))


def public_modules() -> list[str]:
    names = (".".join(path.relative_to(LIBRARY).with_suffix("").parts) for path in LIBRARY.rglob("*.py"))
    modules = (name.removesuffix(".__init__") for name in names)
    return sorted(filter(is_public_module, modules), key=lambda module: (module != "builtins", module))


def listing(names: list[str], prefix: str = "") -> str:
    text = prefix + ", ".join(f"`{name}`" for name in names)
    return textwrap.fill(text, 120, subsequent_indent="  " if prefix else "")


def section(module: str) -> str:
    names = public_names(module)
    # Classes with the same members, such as NumPy's scalar types, share an entry.
    classes: dict[tuple[str, ...], list[str]] = {}
    for name in names:
        if found := members(module, name):
            classes.setdefault(tuple(sorted(found)), []).append(f"**{name}**")
    entries = [listing(list(found), f"- {', '.join(owners)}: ") for found, owners in classes.items()]
    blocks = [f"### {module}", listing(names), "\n".join(entries)]
    return "".join(f"\n{block}\n" for block in blocks if block) if names else ""


def updated_page() -> str:
    prose = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    return prose + MARKER + "".join(section(module) for module in public_modules())


if __name__ == "__main__":
    PAGE.write_text(updated_page(), encoding="utf-8")
