"""A scratch folder to run dy2cpp in, as a user would. $DY2CPP names the executable under test."""

import os
import shlex
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DY2CPP = Path(os.environ.get("DY2CPP", ROOT / "build/dy2cpp")).resolve()


class ProjectTest(unittest.TestCase):
    def setUp(self):
        # A path that no shell would leave alone.
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="dy2cpp $HOME's (test) ")))
        self.environment = dict(os.environ)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def write_script(self, name, text):
        path = self.write(name, "#!/bin/sh\n" + textwrap.dedent(text))
        path.chmod(0o755)
        return path

    def snapshot(self):
        """Every file in the folder, with its contents and the time it was written."""
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {str(path.relative_to(self.folder)): (path.read_bytes(), path.stat().st_mtime_ns) for path in files}

    def execute(self, *command, status=0, input=""):
        result = subprocess.run(
            command, cwd=self.folder, env=self.environment, input=input, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def dy2cpp(self, *arguments, status=0, input=""):
        return self.execute(DY2CPP, *arguments, status=status, input=input)

    def compile(self, *arguments):
        compiler = shlex.split(f"{os.environ.get('CXX', 'c++')} {os.environ.get('CXXFLAGS', '')}")
        self.execute(*compiler, *shlex.split(self.dy2cpp("--cflags").stdout), *arguments)

    def link(self, *sources, program):
        self.compile(*sources, *shlex.split(self.dy2cpp("--libs").stdout), "-o", program)

    def assert_fails(self, *arguments, status, saying):
        result = self.dy2cpp(*arguments, status=status)
        self.assertIn(saying, result.stderr)
        self.assertEqual(result.stdout, "")
