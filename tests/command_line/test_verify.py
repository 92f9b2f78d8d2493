"""`verify`, against the real Python and against scripts that stand in for one that disagrees."""

import sys

from project import ProjectTest

SCALE = """
    import sys
    print("scaled", int(input()) * 0.25, sys.argv)
    if len(sys.argv) > 2:
        raise ValueError("too many")
"""


class VerifyTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("a.py", SCALE)

    def verify(self, python, *arguments, status=0):
        return self.dy2cpp("verify", "a.py", "--python", python, *arguments, status=status, input="10\n").stdout

    def test_both_programs_get_the_same_input_and_arguments(self):
        report = self.verify(sys.executable, "--", "x")
        self.assertEqual(report, "a.py: same result: 1 line of output, then exit status 0\n")
        self.assertIn("then uncaught ValueError: too many", self.verify(sys.executable, "--", "x", "y"))

    def test_shows_the_first_difference_unless_it_is_within_the_tolerance(self):
        python = self.write_script("python", "read -r line; echo \"scaled 2.5001 ['a.py']\"")
        expected = [
            "a.py: the output differs at line 1",
            "  python: scaled 2.5001 ['a.py']",
            "  native: scaled 2.5 ['a.py']",
        ]
        self.assertEqual(self.verify(python, status=1).splitlines(), expected)
        self.assertIn("same result", self.verify(python, "--rtol", "1e-3"))

    def test_shows_a_different_ending(self):
        python = self.write_script("python", "read -r line; echo \"scaled 2.5 ['a.py']\"; exit 7")
        self.assertIn("  python: exit status 7\n  native: exit status 0\n", self.verify(python, status=1))

    def test_a_missing_python_is_wrong_usage(self):
        self.assert_fails("verify", "a.py", "--python", "no-such-python", status=2, saying="--python")
