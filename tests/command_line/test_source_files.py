"""Files as people save them, and text that must stay text."""

import resource
import signal
import subprocess

from project import DY2CPP, ProjectTest

CLEAN = '''\
# A comment.
def größe(text: str) -> str:
    """Déjà vu,
    on two lines."""
    if text:
        return text + """é
ü""" + \\
            "!"
    return ""
'''

# Each would end a C++ comment or literal, join two lines, or hide code from a reviewer.
HOSTILE = ["*/ #error a", "/*", "ends in \\", "ends in \\ ", "??/", '")"; R"(', "\u202e\u2028\x0c\x0b\x1b #error b"]


class SavedFormsTest(ProjectTest):
    def translated(self, contents):
        (self.folder / "a.py").write_bytes(contents)
        self.dy2cpp("a.py")
        return [(self.folder / name).read_text() for name in ("a.hpp", "a.cpp")]

    def test_each_form_gives_the_same_output_as_a_clean_file(self):
        tabs = CLEAN.replace("    ", "\t").replace('"""Déjà vu,\n\t', '"""Déjà vu,\n    ')
        expected = self.translated(CLEAN.encode())
        for name, contents in {
            "byte order mark": CLEAN.encode("utf-8-sig"),
            "CRLF": CLEAN.replace("\n", "\r\n").encode(),
            "CR": CLEAN.replace("\n", "\r").encode(),
            "tabs": tabs.encode(),
            "no final newline": CLEAN.rstrip().encode(),
            "blanks at the end": (CLEAN + "\n   \n\x0c\n\t").encode(),
            "decomposed name": CLEAN.replace("größe", "gro\u0308ße").encode(),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.translated(contents), expected)
        latin = "# coding: latin-1\n" + CLEAN
        expected = self.translated(latin.replace("latin-1", "utf-8").encode())
        self.assertEqual(
            [text.replace("latin-1", "utf-8") for text in self.translated(latin.encode("latin-1"))], expected
        )

    def test_what_is_not_python_3_gets_its_cause_named(self):
        for contents, cause in [
            (CLEAN.encode("utf-16"), "UTF-16"),
            ("x = 1\n".encode("utf-16-le"), "UTF-16"),
            ("x = 1\n".encode("utf-16-be"), "UTF-16"),
            (CLEAN.encode("cp1252"), "not valid UTF-8"),
            (b"print 'hello'\n", "Python 2"),
            (b"try:\n    pass\nexcept ValueError, error:\n    pass\n", "Python 2"),
            (b'{\n "cells": [],\n "metadata": {},\n "nbformat": 4\n}\n', "notebook"),
        ]:
            with self.subTest(contents):
                (self.folder / "a.py").write_bytes(contents)
                self.assert_fails("check", "a.py", status=1, saying=cause)


class TextStaysTextTest(ProjectTest):
    def test_comments_docstrings_strings_and_file_names(self):
        source = ""
        for number, text in enumerate(HOSTILE):
            source += f"# {text}\ndef f{number}(x: int) -> str:  # {text}\n    {text!r}\n    # {text}\n"
            source += f"    if x:  # {text}\n        raise ValueError({text!r})\n    return {text!r}\n"
            source += (
                f"class C{number}:\n    {text!r}\n    # {text}\n    def __init__(self):\n        self.x = {number}\n"
            )
            source += f"print(ascii(f{number}(0)), C{number}().x)\n"
        expected = "".join(f"{text!a} {number}\n" for number, text in enumerate(HOSTILE))
        name = "-día 'one' $(touch ran) `touch ran`; *??.py"
        self.write(name, f"{HOSTILE[2]!r}\n{source}")
        self.dy2cpp("--main", "-o", "out dir", "--", name)
        self.compile("-fsyntax-only", f"out dir/{name[:-3]}.cpp")

        name = 'two\nlines " \\ */' + name
        self.write(name, source + "f0(1)\n")
        result = self.dy2cpp("run", "--jobs", "2", name, status=1)
        self.assertEqual(result.stdout, expected)
        self.assertIn("ValueError: */ #error a\n", result.stderr)
        self.assertEqual(list(self.folder.rglob("ran")), [])

    def test_flags_reach_no_shell(self):
        self.write("a.py", "print(1)\n")
        self.environment |= {"CXX": "false; touch ran", "CXXFLAGS": "$(touch ran) `touch ran` >ran"}
        self.assert_fails("build", "a.py", status=3, saying="cannot run 'false;'")
        self.environment["CXX"] = "false"
        self.assert_fails("build", "a.py", status=3, saying="does not take C++20")
        self.assertFalse((self.folder / "ran").exists())

    def test_translation_runs_none_of_the_program(self):
        self.write("helper.py", "with open('ran', 'w') as file:\n    file.write('x')\nK = 1\n")
        self.write("a.py", "import helper\nprint(helper.K, input())\nwhile True:\n    pass\n")
        for command in (["translate", "--main"], ["check"], ["lower"]):
            self.dy2cpp(*command, "a.py")
        self.assertFalse((self.folder / "ran").exists())


class NothingLostTest(ProjectTest):
    def test_a_write_that_fails_half_way_is_reported_and_changes_nothing(self):
        self.write("a.py", "def f() -> str:\n    return 'short'\n")
        self.dy2cpp("a.py")
        self.write("a.py", f"def g() -> str:\n    return '{'long' * 5000}'\n")
        before = self.snapshot()

        def leave_room_for_the_header_alone():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

        result = subprocess.run(
            [DY2CPP, "a.py"], cwd=self.folder, capture_output=True, preexec_fn=leave_room_for_the_header_alone
        )
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"cannot write 'a.cpp': File too large", result.stderr)
        self.assertEqual(self.snapshot(), before)

    def test_an_input_is_not_overwritten_through_a_link(self):
        self.write("a.py", "")
        (self.folder / "a.cpp").symlink_to("a.py")
        self.assert_fails("a.py", status=2, saying="refusing to overwrite the input")
        self.assertEqual((self.folder / "a.py").read_text(), "")
