"""Follows docs/tutorial.md to the letter.

A block that follows a line ending in a file's name and a colon is saved as that file. A `sh` block must succeed, and
the commands of a `console` block must print what it shows.
"""

import re
import unittest

from workspace import BUILD, ROOT, WARNINGS, WORK, introspect, products, quick, run, variables_for

BLOCK = re.compile(r"(?:`(?P<file>[\w.]+)`:\n\n)?```(?P<language>\w+)\n(?P<text>.*?)```", re.DOTALL)


def variables_of_the_test_suite():
    """With them, `dy2cpp run` finds the runtime compiled already."""
    if not (BUILD / "test-cache").exists():
        return {}
    return next(test["env"] for test in introspect("tests") if test["name"] == "command_line")


class Tutorial(unittest.TestCase):
    def shell(self, script):
        if script.startswith("dy2cpp"):
            compiler = variables_of_the_test_suite()
        else:
            compiler = {"CXX": quick("g++"), "CXXFLAGS": " ".join(WARNINGS)}
        return run("bash", "-ec", script, cwd=self.folder, **variables_for(products()["prefix"]), **compiler)

    def test_every_step(self):
        self.folder = WORK / "the tutorial"
        self.folder.mkdir()
        checked = 0
        for block in BLOCK.finditer((ROOT / "docs/tutorial.md").read_text()):
            if block["file"]:
                (self.folder / block["file"]).write_text(block["text"])
            elif block["language"] == "sh":
                self.shell(block["text"])
            else:
                self.assertEqual(block["language"], "console")
                for step in re.split(r"^\$ ", block["text"], flags=re.MULTILINE)[1:]:
                    command, _, expected = step.partition("\n")
                    self.assertEqual(self.shell(command + " || true"), expected, command)
                    checked += 1
        self.assertGreater(checked, 3)
