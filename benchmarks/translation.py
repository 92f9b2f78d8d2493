#!/usr/bin/env python3
"""Measures how the translator's time and memory grow with its input.

Each kind of program is translated at its full size and at a tenth of it. The exit status is 1 if the full size takes
more than 5 s of processor time or 1 GB, or more than 12 times as long as the tenth.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

MAX_SECONDS = 5
MAX_MEGABYTES = 1000
MAX_RATIO = 12

UNIT = '''\
class Account{n}:
    """A balance with its history."""

    def __init__(self, owner, balance):
        self.owner = owner
        self.balance = balance
        self.history = []

    def deposit(self, amount):
        if amount <= 0:
            raise ValueError(f"bad amount {{amount}} for {{self.owner}}")
        self.balance += amount
        self.history.append(amount)


def count_words{n}(text):
    counts = {{}}
    for word in text.split():
        counts[word] = counts.get(word, 0) + 1
    return counts


def search{n}(values, wanted):
    # The values are sorted.
    low, high = 0, len(values)
    while low < high:
        middle = (low + high) // 2
        if values[middle] == wanted:
            return middle
        if values[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return None


def report{n}(text: str, amounts: list[float]) -> float:
    account = Account{n}(text, {n}.0)
    for amount in amounts:
        try:
            account.deposit(amount)
        except ValueError:
            continue
    squares = [x * x for x in account.history if x > 1]
    position = search{n}(squares, 4.0)
    if position is None:
        return account.balance
    return sum(squares) + position + len(count_words{n}(text))


'''


def repeat(pattern: str, count: int) -> str:
    return "".join(pattern.format(n=n, next=n + 1) for n in range(count))


def lines(count: int) -> str:
    return repeat(UNIT, count // UNIT.count("\n"))


def guards(count: int) -> str:
    return "def f(x: int) -> int:\n" + repeat("    if x == {n}:\n        return {next}\n", count) + "    return 0\n"


def table(count: int) -> str:
    return "TABLE = [\n" + repeat("    {n}.5,\n", count) + "]\ndef f(i: int) -> float:\n    return TABLE[i]\n"


def mapping(count: int) -> str:
    return "CODES = {\n" + repeat("    'k{n}': {n},\n", count) + "}\ndef f(key: str) -> int:\n    return CODES[key]\n"


def comments(count: int) -> str:
    return "def f(x: int) -> int:\n" + repeat("    # Remark {n}.\n", count) + "    return x\n"


def functions(count: int) -> str:
    return repeat("def f{n}(x: int) -> int:\n    return x * {n} + 1\n", count)


def calls(count: int) -> str:
    return repeat("def _f{n}(x):\n    return _f{next}(x) + 1\n", count) + (
        f"def _f{count}(x):\n    return x\ndef f(x: int) -> int:\n    return _f0(x)\n"
    )


def statements(count: int) -> str:
    return (
        "def f(v0: float) -> float:\n" + repeat("    v{next} = v{n} * v{n} + {n}\n", count) + f"    return v{count}\n"
    )


def constants(count: int) -> str:
    return repeat("C{n} = [{n}]\n", count) + repeat("def f{n}() -> int:\n    return C{n}[0]\n", count)


PROGRAMS: dict[Callable[[int], str], int] = {
    lines: 50_000,
    guards: 2_000,
    table: 100_000,
    mapping: 10_000,
    comments: 70_000,
    functions: 5_000,
    calls: 2_000,
    statements: 5_000,
    constants: 2_000,
}


def measure(dy2cpp: str, source: str, rounds: int) -> tuple[float, float]:
    """The least processor time in seconds, and the peak memory in megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "program.py")
        file.write_text(source, encoding="utf-8")
        seconds = []
        for _ in range(rounds):
            process = subprocess.Popen([dy2cpp, "translate", file, "-o", folder], stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            if status != 0:
                sys.exit("the program was not translated")
            seconds.append(usage.ru_utime + usage.ru_stime)
        return min(seconds), usage.ru_maxrss / 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help="of " + ", ".join(write.__name__ for write in PROGRAMS))
    parser.add_argument("--dy2cpp", default=str(Path(__file__).parents[1] / "build/dy2cpp"))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()

    all_met = True
    print(f"{'kind':12}{'size':>8}{'seconds':>9}{'MB':>6}{'ratio':>7}")
    for write, size in PROGRAMS.items():
        if arguments.kinds and write.__name__ not in arguments.kinds:
            continue
        tenth, _ = measure(arguments.dy2cpp, write(size // 10), arguments.rounds)
        seconds, megabytes = measure(arguments.dy2cpp, write(size), arguments.rounds)
        ratio = seconds / tenth
        is_met = seconds <= MAX_SECONDS and megabytes <= MAX_MEGABYTES and ratio <= MAX_RATIO
        all_met &= is_met
        print(f"{write.__name__:12}{size:8}{seconds:9.2f}{megabytes:6.0f}{ratio:7.1f}{'' if is_met else '  missed'}")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
