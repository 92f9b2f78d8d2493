"""Shape errors, signatures and entry guards."""

import re
import shlex
from pathlib import Path

from project import ROOT, ProjectTest

PROGRAMS = Path(__file__).parent / "shapes"
MANUAL = (ROOT / "docs/shapes.md").read_text(encoding="utf-8")


def manual_blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.MULTILINE | re.DOTALL)


class ShapesTest(ProjectTest):
    def assert_reports_marked_lines(self, path):
        marked = [number for number, line in enumerate(path.read_text().splitlines(), 1) if line.endswith("# error")]
        report = self.dy2cpp("check", path, status=1 if marked else 0).stderr
        self.assertEqual(sorted(int(line) for line in re.findall(r"\.py:(\d+):\d+: error", report)), marked, report)

    def write_manual_programs(self):
        for program in manual_blocks("python"):
            self.write(program.splitlines()[0].removeprefix("# "), program)

    def test_numpy_mismatches_are_reported(self):
        self.assert_reports_marked_lines(PROGRAMS / "numpy_mismatches.py")

    def test_torch_mismatches_are_reported(self):
        self.assert_reports_marked_lines(PROGRAMS / "torch_mismatches.py")

    def test_what_may_fit_is_accepted(self):
        self.assert_reports_marked_lines(PROGRAMS / "numpy_fits.py")

    def test_the_manual_shows_real_output(self):
        self.write_manual_programs()
        sessions = manual_blocks("console")
        self.assertEqual(len(sessions), 2)
        for session in sessions:
            command, expected = session.split("\n", 1)
            result = self.dy2cpp(*shlex.split(command)[2:], status=1 if "error" in expected else 0)
            self.assertEqual(result.stdout + result.stderr, expected)

    def test_entry_guards(self):
        self.write_manual_programs()
        self.dy2cpp("geometry.py", PROGRAMS / "declared.py")
        compiler = shlex.split(f"{self.environment.get('CXX', 'c++')} {self.environment.get('CXXFLAGS', '')}")
        sources = [PROGRAMS / "call_declared.cpp", "geometry.cpp", "declared.cpp"]
        cflags, libs = (shlex.split(self.dy2cpp(option).stdout) for option in ("--cflags", "--libs"))
        self.execute(*compiler, "-I.", *cflags, *sources, *libs, "-o", "caller")
        expected = [
            *manual_blocks("text")[0].splitlines(),
            "accepted",
            "matrix: expected shape (n, n) with n = 2, got (2, 3)",
            "window: expected shape (2*{radius}+1,) with 2*{radius}+1 = 5, got (4,)",
            "pair[1]: expected shape (n,) with n = 2, got (3,)",
            "rows: expected shape (3,), got (2,)",
            "offset: expected shape (3,), got (4,)",
            "accepted",
        ]
        self.assertEqual(self.execute("./caller").stdout.splitlines(), expected)

    def test_an_annotation_binds_the_result_only_if_the_arguments_fit(self):
        source = """
            import numpy as np
            from jaxtyping import Float64
            def _halve(x: Float64[np.ndarray, "n 4"]) -> Float64[np.ndarray, "n 2"]:
                return x[:, 1:]{mark}
            _halve(np.ones((5, {width})))
        """
        self.assert_reports_marked_lines(self.write("a.py", source.format(width=4, mark="  # error")))
        self.assert_reports_marked_lines(self.write("a.py", source.format(width=6, mark="")))

    def test_a_bad_size_in_an_export_is_refused(self):
        self.write("a.py", "def f(x):\n    return x")
        for size, saying in [("n ? 2", "is not a size"), ("n + 1", "nothing gives a value to 'n'"), ("{k}", "no int")]:
            self.assert_fails("check", "a.py", "--export", f"f(float64[{size}])", status=1, saying=saying)

    def test_a_layout_that_is_known_folds(self):
        source = """
            import numpy as np
            def is_fortran(n: int) -> bool:
                return np.zeros((n, 3)).T.flags.f_contiguous
        """
        self.write("a.py", source)
        self.dy2cpp("translate", "a.py", "-o", "out")
        code = (self.folder / "out/a.cpp").read_text()
        self.assertIn("return true;", code)
        self.assertNotIn("contiguous", code)
