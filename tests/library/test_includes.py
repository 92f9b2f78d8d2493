"""Includes run one way: see the order of the stages in docs/architecture.md."""

import graphlib
import pathlib
import re
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
SEARCH_PATH = (ROOT / "src", ROOT, ROOT / "runtime/include")

# What each part may include besides itself. `driver` joins the others, so that `types` needs no `transforms`.
ALLOWED = {
    "runtime": set(),
    "diagnostics": set(),
    "constants": {"runtime"},
    "syntax": {"diagnostics"},
    "transforms": {"diagnostics", "syntax"},
    "ir": {"diagnostics"},
    "types": {"diagnostics", "constants", "syntax", "ir"},
    "symbolic": {"diagnostics", "ir"},
    "optimize": {"diagnostics", "ir", "symbolic"},
    "emit": {"diagnostics", "ir"},
    "driver": {"diagnostics", "syntax", "transforms", "ir", "types", "symbolic", "optimize", "emit"},
}


def part_of(path):
    folders = path.relative_to(ROOT).parts
    return folders[1] if folders[0] == "src" else folders[0]


def included_names(path):
    return re.findall(r'^#\s*include\s*["<]([^">]+)[">]', path.read_text(encoding="utf-8"), re.MULTILINE)


def included_files(path):
    """The project's own. Generated files and those of other libraries are not found."""
    candidates = (folder / name for name in included_names(path) for folder in (path.parent, *SEARCH_PATH))
    return {candidate.resolve() for candidate in candidates if candidate.is_file()}


class Includes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        sources = (path for folder in ("src", "transforms", "runtime") for path in (ROOT / folder).rglob("*.[ch]pp"))
        cls.graph = {path: included_files(path) for path in sources}

    def test_no_stage_includes_a_later_one(self):
        self.assertEqual({part_of(path) for path in self.graph}, set(ALLOWED))
        wrong = [
            f"{path.relative_to(ROOT)} includes {header.relative_to(ROOT)}"
            for path, headers in self.graph.items()
            for header in headers
            if part_of(header) not in {part_of(path), *ALLOWED[part_of(path)]}
        ]
        self.assertEqual(wrong, [])

    def test_headers_form_no_cycle(self):
        try:
            graphlib.TopologicalSorter(self.graph).prepare()
        except graphlib.CycleError as cycle:
            self.fail(" includes ".join(str(path.relative_to(ROOT)) for path in reversed(cycle.args[1])))

    def test_only_the_parser_sees_tree_sitter(self):
        users = {path.parent for path in self.graph if "tree_sitter/api.h" in included_names(path)}
        self.assertEqual(users, {ROOT / "src/syntax/parser"})
