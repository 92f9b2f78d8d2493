"""Runs many functions as one program in each of several ways, and says which of them differ from CPython."""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from prelude import PRELUDE

REFUSED = "refused"
TIMEOUT = 20

# The environment for each native build. `plain` leaves out every optimisation that is optional.
BUILDS = {
    "plain": {"DY2CPP_PLAIN": "1", "CXXFLAGS": "-O0"},
    "quick": {"CXXFLAGS": "-O0"},
    "optimised": {"CXXFLAGS": ""},
}
WAYS = ("lowered", *BUILDS)


@dataclass(frozen=True)
class Fault:
    way: str
    kind: str
    detail: str


def program(functions):
    imports = "import numpy as np\n" if any("np." in text for text in functions.values()) else ""
    calls = "".join(f'exercise("{name}", {name})\n' for name in sorted(functions))
    return "\n\n".join([imports + PRELUDE.lstrip(), *functions.values(), calls])


def outputs(command, names):
    """What each function prints. After a crash, the program is started again behind the function that crashed."""
    printed = {}
    while len(printed) < len(names):
        try:
            done = subprocess.run(
                [*command, max(printed, default="")], capture_output=True, timeout=TIMEOUT, check=False
            )
            text, ending = done.stdout, f"status {done.returncode}: {done.stderr[-300:]!r}" if done.returncode else ""
        except subprocess.TimeoutExpired as expired:
            text, ending = expired.stdout or b"", "no end"
        parts = re.split(r"^== (\w+)\n", text.decode(errors="replace") + ending, flags=re.MULTILINE)
        if len(parts) == 1:
            raise RuntimeError(f"{command} did not start: {ending}")
        printed.update(zip(parts[1::2], parts[2::2], strict=True))
    return printed


def first_difference(expected, actual):
    pairs = zip([*expected.splitlines(), "the end"], [*actual.splitlines(), "the end"], strict=False)
    return next(f"expected {want!r}, got {got!r}" for want, got in pairs if want != got)


def refusals(source, messages):
    """The first error under each function. An error in the prelude is followed by a note at the function's call."""
    lines = source.read_text().splitlines()
    found, error = {}, ""
    for number, severity, message in re.findall(rf"{source.name}:(\d+):\d+: (error|note): (.*)", messages):
        error = message if severity == "error" else error
        if called := re.match(r'exercise\("(\w+)"', lines[int(number) - 1]):
            found.setdefault(called[1], error)
        elif defined := re.findall(r"^def (f\d\w*)", "\n".join(lines[: int(number)]), flags=re.MULTILINE):
            found.setdefault(defined[-1], error)
    return found


class Judge:
    def __init__(self, dy2cpp, ways):
        self.dy2cpp = dy2cpp
        self.ways = ways

    def faults(self, functions):
        """A Fault for each function that has one."""
        found = {}
        for way in self.ways:
            found |= self.faults_in(way, {name: text for name, text in functions.items() if name not in found})
        return found

    def faults_in(self, way, functions):
        if not functions:
            return {}
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "generated.py")
            source.write_text(program(functions))
            command, made = self.translate(way, source)
            if made.returncode == 0:
                expected = outputs([sys.executable, "-W", "ignore", source], functions)
                actual = outputs(command, functions)
                differing = (name for name in functions if actual[name] != expected[name])
                return {name: Fault(way, "wrong", first_difference(expected[name], actual[name])) for name in differing}
            refused = refusals(source, made.stderr) if made.returncode == 1 else {}
        if refused:
            rest = self.faults_in(way, {name: text for name, text in functions.items() if name not in refused})
            return rest | {name: Fault(way, REFUSED, message) for name, message in refused.items()}
        if len(functions) == 1:
            error = next((line for line in made.stderr.splitlines() if "error" in line), made.stderr)
            return dict.fromkeys(functions, Fault(way, "broken", error[-300:]))
        items = list(functions.items())
        return self.faults_in(way, dict(items[::2])) | self.faults_in(way, dict(items[1::2]))

    def translate(self, way, source):
        """The command that runs the result, and how translating went."""
        result = source.with_name("result")
        if way == "lowered":
            made = subprocess.run([self.dy2cpp, "lower", source], capture_output=True, text=True, check=False)
            result.write_text(made.stdout)
            return [sys.executable, "-W", "ignore", result], made
        environment = os.environ | BUILDS[way]
        environment["CXXFLAGS"] = (environment["CXXFLAGS"] + " " + os.environ.get("CXXFLAGS", "")).strip()
        command = [self.dy2cpp, "build", "--jobs=1", source, "-o", result]
        return [result], subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
