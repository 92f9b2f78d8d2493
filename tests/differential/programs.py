"""Packs calls into a program, and builds it. A call that cannot be built is found and left out."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from table import Library
from variants import Variant, function_text

HERE = Path(__file__).parent

_HEAD = """\
import numpy as np
from probe import finish_trial, read_array, read_bytes, read_float, read_int, show
"""

# The handler also turns a failure that is certain at translation time into the exception that Python raises.
_MAIN = """\
def main():
    index = read_int()
    for _ in range(read_int()):
        try:
{dispatch}
        except Exception as error:
            print("raised", type(error).__name__, repr(str(error)))
        finish_trial()

if __name__ == "__main__":
    main()
"""


@dataclass(frozen=True)
class Built:
    executable: Path


@dataclass(frozen=True)
class Refused:
    message: str


@dataclass(frozen=True)
class Broken:
    """The translator or the C++ compiler failed."""

    message: str


Build = Built | Refused | Broken


def program_text(variants: dict[int, Variant], library: Library) -> str:
    """The program reads the number of a call and a count of trials, and then the operands of each."""
    functions = [function_text(f"call_{index}", variant, library) for index, variant in variants.items()]
    dispatch = "\n".join(f"            if index == {index}: call_{index}()" for index in variants)
    return "\n".join([_HEAD, library.prelude, *functions, _MAIN.format(dispatch=dispatch)])


def _refusals(source: Path, errors: str) -> dict[int, Refused]:
    """Each error names the calls that led to it, and one of those is a line of `main`."""
    lines, found = source.read_text().splitlines(), {}
    for report in re.split(r"(?m)^(?=\S+: error: )", errors):
        for number in re.findall(rf"{re.escape(source.name)}:(\d+)", report):
            if call := re.search(r": call_(\d+)\(\)$", lines[int(number) - 1]):
                found[int(call[1])] = Refused(report.partition("error: ")[2].partition("\n")[0])
    return found


def build(variants: dict[int, Variant], library: Library, dy2cpp: Path, scratch: Path) -> Iterator[tuple[int, Build]]:
    if not variants:
        return
    folder = Path(tempfile.mkdtemp(dir=scratch))
    source, executable = folder / "calls.py", folder / "calls"
    source.write_text(program_text(variants, library))
    # A relative path keeps the folder's name out of the C++, so that the cache serves a second run.
    command = [dy2cpp, "build", source.name, "-o", executable, "-I", HERE, "-j1"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode == 0:
        yield from ((index, Built(executable)) for index in variants)
    elif result.returncode == 1 and (refused := _refusals(source, result.stderr)):
        yield from refused.items()
        yield from build({i: variants[i] for i in variants if i not in refused}, library, dy2cpp, scratch)
    elif len(variants) == 1:
        message = next((line for line in result.stderr.splitlines() if "error" in line), result.stderr)
        yield from ((index, (Refused if result.returncode == 1 else Broken)(message)) for index in variants)
    else:
        items = list(variants.items())
        for half in items[: len(items) // 2], items[len(items) // 2 :]:
            yield from build(dict(half), library, dy2cpp, scratch)
