"""Large programs translate, and those whose cost would have no bound are refused at a line."""

import resource
import runpy
import subprocess

from project import DY2CPP, ROOT, ProjectTest

BENCHMARK = runpy.run_path(ROOT / "benchmarks/translation.py")
repeat = BENCHMARK["repeat"]


class LimitsTest(ProjectTest):
    def test_large_programs_translate(self):
        for kind, size, last in [
            ("guards", 2_000, "return 2000;"),
            ("table", 100_000, "99999.5"),
            ("comments", 70_000, "return x;"),
            ("functions", 5_000, "f4999("),
        ]:
            with self.subTest(kind):
                self.write("a.py", BENCHMARK[kind](size))
                self.dy2cpp("a.py")
                self.assertIn(last, (self.folder / "a.cpp").read_text())

    def test_a_large_constant_is_left_to_run_time(self):
        self.write("a.py", "s = 'a' * 10**10\n" + "s = s + s\n" * 50 + "print(len(s), [0] * 10**10, 10**10**10)\n")
        self.dy2cpp("a.py", "--main")
        self.assertLess((self.folder / "a.cpp").stat().st_size, 20_000)

    def test_past_a_limit_the_refusal_is_located_and_short(self):
        def limit_memory():
            resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))

        in_function = "def f(n: int):\n    x = (n, 'a')\n{}    return x\n".format
        doubling = repeat("def f{n}(x):\n    f{next}((x, 1))\n    f{next}((x, 'a'))\n", 22)
        for message, source in {
            "larger than 16 MB": "#" * (17 << 20),
            "more than 200 deep": "x = " + "(" * 201 + ")" * 201,
            "too deeply": "x = 1" + " + x" * 3_001,
            "nests too deeply": in_function("    x = (x, n)\n" * 25),
            "more than 10000 parts": in_function("    x = x + x\n" * 30),
            "ever new types": in_function("    x = [x]\n" * 300) + "print(f(1))\n",
            "more than 5000 deep": BENCHMARK["calls"](5_010),
            "grows too large": doubling + "def f22(x):\n    pass\nf0(1)\n",
            "'nowhere' is not defined": f"print('{'a' * 1_000_000}', nowhere)",
        }.items():
            with self.subTest(message):
                self.write("a.py", source)
                result = subprocess.run(
                    [DY2CPP, "check", "a.py"], cwd=self.folder, capture_output=True, text=True, preexec_fn=limit_memory
                )
                self.assertEqual(result.returncode, 1, result.stderr)
                self.assertRegex(result.stderr, rf"^a\.py:\d+:\d+: error: .*{message}")
                self.assertLess(len(result.stderr), 5_000)
