"""The C++ interface: which entry points are chosen, and real callers from tests/interface."""

import os
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from project import ROOT, ProjectTest

SOURCES = ROOT / "tests/interface"
MODULES = ["functions", "classes", "values", "arrays", "constants"]
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]


class CallerTest(ProjectTest):
    def test_several_modules_in_a_shared_library_under_thread_sanitizer(self):
        """One build serves for all, since the runtime must be compiled afresh for it."""
        self.dy2cpp(*(SOURCES / f"{module}.py" for module in MODULES), "--bundle", "-o", "bundle")
        eigen = shlex.split(self.execute("pkg-config", "--cflags", "eigen3").stdout.replace("-I", "-isystem"))
        compiler = [*shlex.split(os.environ.get("CXX", "c++")), "-std=c++20", "-pthread", "-fsanitize=thread"]
        flags = [*WARNINGS, *eigen, "-Ibundle", "-Ibundle/runtime/include", "-fPIC", "-c"]

        def compile_one(number, source):
            self.execute(*compiler, *flags, source, "-o", f"{number}.o")
            return f"{number}.o"

        sources = sorted(SOURCES.glob("call_*.cpp")) + sorted(self.folder.glob("bundle/**/*.cpp"))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_one, range(len(sources)), sources))
        self.execute(*compiler, "-shared", *objects, "-o", "libmodules.so")
        self.execute(*compiler, SOURCES / "main.cpp", "./libmodules.so", "-o", "caller")
        self.assertEqual(self.execute("./caller").stderr, "")


class HeaderTest(ProjectTest):
    def translate(self, source, *options):
        self.write("a.py", source)
        self.notes = self.dy2cpp("a.py", *options).stderr
        return (self.folder / "a.hpp").read_text()

    def test_mutable_module_state_is_named(self):
        header = self.translate(
            """
            import random
            from functools import cache
            TABLE = [[1, 2], [3]]
            ROWS = [[1, 2], [3]]
            counter = 0
            def reads(i: int) -> int:
                row = sorted(TABLE[i])
                row.append(0)
                return len(row)
            def _grow(row):
                row.append(0)
            def writes(i: int) -> None:
                _grow(ROWS[i])
            def sees_writes() -> int:
                return len(ROWS[0])
            def counts() -> int:
                global counter
                counter += 1
                return counter
            def rolls() -> float:
                return random.random()
            @cache
            def remembers(n: int) -> int:
                return n
            """
        )
        lines = header.splitlines()
        comments = {line.split("(")[0].split()[-1]: above for above, line in pairwise(lines) if ");" in line}
        self.assertEqual(comments.pop("reads"), "")
        named = {"writes": "ROWS", "sees_writes": "ROWS", "counts": "counter", "rolls": "the state of random"}
        for function, state in {**named, "remembers": "remembers"}.items():
            self.assertEqual(comments[function], f"/// Not thread-safe: it uses mutable module state ({state}).")

    def test_every_call_of_a_callback_may_change_a_field(self):
        self.translate(
            """
            from collections.abc import Callable
            class Box:
                def __init__(self, value: int | None):
                    self.value = value
            def read(box: Box, callback: Callable[[], None]) -> int:
                callback()
                callback()
                if box.value is not None:
                    callback()
                    return -77 if box.value is None else box.value
                return 0
            """
        )
        self.assertIn("-77", (self.folder / "a.cpp").read_text())

    def test_internal_classes_and_functions_stay_out(self):
        header = self.translate(
            '''
            class _Tally:
                def __init__(self):
                    self.seen = 0
                def add(self):
                    self.seen += 1
            def _helper(n):
                tally = _Tally()
                tally.add()
                return tally.seen + n
            def public(n: int = 2) -> int:
                """Adds one."""
                return _helper(n)
            '''
        )
        self.assertIn("/// Adds one.\nstd::int64_t public_(std::int64_t n = 2);", header)
        self.assertNotRegex(header, "Tally|helper")
        self.assertIn("void Tally::add() {", (self.folder / "a.cpp").read_text())

    def test_a_note_shows_the_export_line_to_add(self):
        source = """
            import numpy as np
            def norm(v, p=2):
                return (v**p).sum()
            def unit(n: int) -> float:
                return norm(np.ones(n))
            class Box:
                def __init__(self, size: int):
                    self.size = size
                def grow(self, by):
                    self.size += by
            """
        self.assertNotRegex(self.translate(source), "norm|grow")
        self.assertIn("a.py:2:5: note: 'norm' is not exported", self.notes)
        self.assertIn("# dy2cpp export norm(float64[:])\n", self.notes)
        self.assertIn("# dy2cpp export Box.grow(float)\n", self.notes)
        header = self.translate(source, "--export", "norm(float64[:])", "--export", "Box.grow(int)")
        self.assertEqual(self.notes, "")
        self.assertIn("double norm(const dy::array<double, 1>& v, std::int64_t p = 2);", header)
        self.assertIn("void grow(std::int64_t by);", header)

    def test_open_ranks_give_the_overloads_that_the_code_allows(self):
        header = self.translate(
            """
            import numpy as np
            from numpy.typing import NDArray
            def first_column(a: NDArray[np.int32]):
                return a[:, 0]
            def row_sums(b: NDArray[np.float64]):
                return b.sum(axis=1)
            """
        )
        self.assertEqual([f"int32_t, {rank}>& a" in header for rank in (1, 2, 3)], [False, True, True])

    def test_tensors(self):
        header = self.translate(
            """
            import torch
            from jaxtyping import Float
            def bare(x: torch.Tensor):
                return x + 1
            def shaped(x: Float[torch.Tensor, "b t"]):
                return x + 1
            @torch.jit.script
            def scripted(x, n: int):
                return x * n
            """
        )
        self.assertRegex(header, r"bare\(const dy::array<float, (-1|dy::any_rank)>& x\)")
        self.assertIn("shaped(const dy::array<float, 2>& x)", header)
        self.assertRegex(header, r"scripted\(const dy::array<float, (-1|dy::any_rank)>& x, std::int64_t n\)")

    def test_export_lines_that_make_no_sense(self):
        faults = {
            "f(flaot)": "'flaot' is not a known type",
            "f(int, int, int)": "it needs one type for each parameter of 'f'",
            "f(float64[n)": "']' is missing",
            "f(int) please": "there is text after the signature",
            "g(int)": "the module has nothing of that name",
            "capsule f(int)": "a capsule is not needed",
            "f(int dict)": "a dict is written 'str:int dict'",
        }
        for line, reason in faults.items():
            self.write("a.py", f"# dy2cpp export {line}\ndef f(x, y=1):\n    return x\n")
            self.assert_fails("check", "a.py", status=1, saying="a.py:1:1: error: cannot export")
            self.assert_fails("check", "a.py", status=1, saying=reason)

    def test_a_callback_is_held_to_its_annotation(self):
        self.write("a.py", "from typing import Callable\ndef f(g: Callable[[int], int]):\n    return g('one')\n")
        self.assert_fails(
            "check", "a.py", status=1, saying="a.py:3:12: error: the C++ function is declared to take int"
        )

    def test_output_is_the_same_from_any_folder(self):
        for folder in ("one", "another/deeper"):
            shutil.copytree(SOURCES, self.folder / folder)
            self.dy2cpp(self.folder / folder / "classes.py", "-o", f"{folder}/out")
        names = sorted(os.listdir(self.folder / "one/out"))
        self.assertEqual(names, ["classes.cpp", "classes.hpp", "classes_support.hpp"])
        for name in names:
            text = (self.folder / "one/out" / name).read_text()
            self.assertEqual(text, (self.folder / "another/deeper/out" / name).read_text())
            self.assertNotIn(self.folder.name, text)

    def test_line_directives_give_python_lines_to_the_compiler(self):
        source = self.write("src/a.py", "def sign(x: float) -> int:\n    if x < 0:\n        print(x)\n    return 1\n")
        self.dy2cpp(source, "--line-directives")
        lines = (self.folder / "a.cpp").read_text().splitlines()
        for code, number in {"sign(double x) {": 1, "if (x < 0": 2, "dy::print(": 3, "return 1;": 4}.items():
            position = next(i for i, line in enumerate(lines) if code in line)
            self.assertEqual(lines[position - 1], f'#line {number} "src/a.py"')
        own = next(i for i, line in enumerate(lines) if line.endswith('"a.cpp"'))
        self.assertEqual(lines[own], f'#line {own + 2} "a.cpp"')
