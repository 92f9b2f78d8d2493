"""Options, messages and exit statuses. Nothing here compiles C++."""

import os
import pty
import subprocess

from project import DY2CPP, ProjectTest

LOOP = "def total(xs: list[int]) -> int:\n    t = 0\n    for x in xs:\n        t += x\n    return t\n"


class UsageTest(ProjectTest):
    def test_help_and_version(self):
        self.assertRegex(self.dy2cpp("--version").stdout, r"^dy2cpp \d+\.\d+\.\d+\n$")
        general = self.dy2cpp("--help").stdout
        for command in ("translate", "build", "run", "check", "lower", "verify"):
            self.assertIn(f"\n  {command} FILE.py", general)
        for_verify = self.dy2cpp("verify", "--help").stdout
        self.assertIn("--rtol", for_verify)
        self.assertNotIn("--passes", for_verify)

    def test_wrong_usage_is_status_2(self):
        self.write("a.py", LOOP)
        (self.folder / "folder.py").mkdir()
        for arguments, message in [
            ([], "no input file"),
            (["build"], "no input file"),
            (["missing.py"], "cannot read 'missing.py': No such file"),
            (["run", "missing.py"], "cannot read 'missing.py': No such file"),
            (["check", "folder.py"], "cannot read 'folder.py': Is a directory"),
            (["biuld", "a.py"], "did you mean 'build'?"),
            (["a.py", "--frobnicate"], "--frobnicate"),
            (["a.py", "-o"], "--output"),
            (["check", "a.py", "--native"], "check does not take --native"),
            (["run", "a.py", "5"], "put its arguments after '--'"),
            (["lower", "a.py", "--passes", "nonsense"], "there is no pass 'nonsense'"),
            (["verify", "a.py", "--rtol", "nan"], "--rtol"),
            (["build", "a.py", "--jobs", "0"], "--jobs"),
            (["check", "a.py", "-I", "nowhere"], "'nowhere' is not a folder"),
        ]:
            with self.subTest(arguments):
                self.assert_fails(*arguments, status=2, saying=message)

    def test_every_command_refuses_a_syntax_error_with_status_1(self):
        self.write("a.py", "x = 1\nif x\n    pass\n")
        for command in ("translate", "build", "run", "check", "lower", "verify"):
            with self.subTest(command):
                self.assertRegex(self.dy2cpp(command, "a.py", status=1).stderr, r"^a\.py:2:\d+: error: ")
        self.assertEqual(list(self.snapshot()), ["a.py"])

    def test_diagnostics_are_coloured_only_on_a_terminal(self):
        self.write("a.py", "x = (\n")

        def shown_on_terminal(**variables):
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            subprocess.run([DY2CPP, "check", "a.py"], cwd=self.folder, env=variables, stderr=theirs)
            return os.read(ours, 4096)

        self.assertIn(b"\x1b[", shown_on_terminal(TERM="xterm"))
        self.assertNotIn(b"\x1b[", shown_on_terminal(TERM="xterm", NO_COLOR="1"))
        self.assertNotIn("\x1b[", self.dy2cpp("check", "a.py", status=1).stderr)

    def test_options_go_anywhere(self):
        self.write("a.py", LOOP)
        self.write("-a.py", LOOP)
        expected = self.dy2cpp("lower", "a.py", "--passes", "none").stdout
        self.assertEqual(self.dy2cpp("--passes=none", "lower", "a.py").stdout, expected)
        self.assertEqual(self.dy2cpp("lower", "--passes", "none", "--", "-a.py").stdout, expected)

    def test_lower_runs_the_chosen_passes_in_the_order_of_the_pipeline(self):
        self.write("a.py", LOOP)
        self.assertEqual(self.dy2cpp("lower", "a.py", "--passes", "none").stdout, LOOP)
        lowered = self.dy2cpp("lower", "a.py").stdout
        self.assertNotIn("for x in xs", lowered)
        names = [line.split()[0] for line in self.dy2cpp("lower", "--list").stdout.splitlines()]
        self.assertEqual(self.dy2cpp("lower", "a.py", "--passes", ",".join(reversed(names))).stdout, lowered)

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([DY2CPP, "lower", self.write("a.py", LOOP)], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"cannot write", result.stderr)
