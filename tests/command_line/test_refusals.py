"""What would differ from Python without a word is refused instead, even under a handler."""

from project import ProjectTest

# Each follows a line that imports `copy`, and is refused at its last line.
REFUSALS = {
    "try: print((1).__sizeof__())": "'int.__sizeof__' is not supported",
    "x = [].sort\ntry: x is x": "bound methods are values here",
    "class A:\n    def __getstate__(self): return 1\ntry: copy.copy(A())": "has '__getstate__' is not supported",
    "class A:\n    def __subclasshook__(cls, other): ...": "'__subclasshook__' is not supported",
    "print(pow(2, 2))\nfrom math import *": "replaces 'pow', which is used above it",
    "if True: from math import *": "a conditional 'import *'",
    "from computed import *": "one list of literal names",
}


class RefusalTest(ProjectTest):
    def test_each_names_its_line_and_its_reason(self):
        self.write("computed.py", "__all__ = ['x']\n__all__.append('y')\nx = y = 1\n")
        for source, reason in REFUSALS.items():
            with self.subTest(source):
                handler = "except Exception: pass\n" if "try:" in source else ""
                self.write("a.py", f"import copy\n{source}\n{handler}")
                report = self.dy2cpp("check", "a.py", status=1).stderr
                self.assertRegex(report, rf"^a\.py:{len(source.splitlines()) + 1}:\d+: error: ")
                self.assertIn(reason, report)
