"""What an end-to-end case is, and when output counts as the expected output.

A case is NAME.py, or a folder whose main.py imports the other files in it. It has one of:

- NAME.out, its standard output under CPython 3.12. If the program opens with `# rtol: X`, spacing is ignored, and
  floats may differ by that ratio or, where three or more decimals are printed, by one unit in the last.
- one line ending in `# error`, which dy2cpp must refuse.

A case named python_only_* is too dynamic to translate, and runs only in lowered form.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

CASES = Path(__file__).resolve().parent / "cases"
FLOAT = re.compile(r"([-+]?\d+(?:\.\d*(?:e[-+]?\d+)?|e[-+]?\d+))")
# Below this, a float is taken for a rounding error in what should be zero.
NOISE = 1e-12


@dataclass(frozen=True)
class Case:
    path: Path

    @property
    def name(self) -> str:
        shown = self.path.relative_to(CASES) if self.path.is_relative_to(CASES) else self.path
        return str(shown).removesuffix(".py")

    @property
    def main(self) -> Path:
        return self.path / "main.py" if self.path.is_dir() else self.path

    @property
    def modules(self) -> list[Path]:
        return sorted(self.path.rglob("*.py")) if self.path.is_dir() else [self.path]

    @property
    def has_output(self) -> bool:
        return self.main.with_suffix(".out").exists()

    def is_for(self, *, lowered: bool) -> bool:
        return self.has_output if lowered else not self.path.name.startswith("python_only_")

    def marked_lines(self) -> list[tuple[Path, int]]:
        return [
            (module, number)
            for module in self.modules
            for number, line in enumerate(module.read_bytes().splitlines(), 1)
            if line.rstrip().endswith(b"# error")
        ]

    def first_difference(self, output: str) -> str | None:
        header = re.match(rb"# rtol: (\S+)", self.main.read_bytes())
        expected = self.main.with_suffix(".out").read_text(encoding="utf-8")
        pairs = zip_longest(expected.split("\n"), output.split("\n"), fillvalue="(no more output)")
        for number, (wanted, found) in enumerate(pairs, 1):
            if wanted != found and not (header and lines_are_close(wanted, found, float(header[1]))):
                return f"line {number}: expected {wanted[:100]!r}, found {found[:100]!r}"
        return None


def find_cases(path: Path) -> Iterator[Case]:
    if (path / "main.py").is_file() or (path.is_file() and path.suffix == ".py"):
        yield Case(path)
    elif path.is_dir():
        for child in sorted(path.iterdir()):
            yield from find_cases(child)


def floats_are_close(wanted: str, found: str, rtol: float) -> bool:
    mantissa, _, exponent = wanted.partition("e")
    decimals = len(mantissa.partition(".")[2])
    last_place = 10.0 ** (int(exponent or 0) - decimals) if decimals >= 3 else 0.0
    return abs(float(wanted) - float(found)) <= max(rtol * abs(float(wanted)), 1.001 * last_place, NOISE)


def lines_are_close(wanted: str, found: str, rtol: float) -> bool:
    def around_floats(line: str) -> list[str]:
        return ["".join(text.split()) for text in FLOAT.split(line)[::2]]

    return around_floats(wanted) == around_floats(found) and all(
        floats_are_close(a, b, rtol) for a, b in zip(FLOAT.findall(wanted), FLOAT.findall(found), strict=True)
    )
