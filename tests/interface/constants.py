"""Module constants of every kind, for several threads to read."""

import re
from dataclasses import dataclass

import numpy as np
import shared

NAMES = {"the first of the long names": [1, 2], "the second of the long names": [3]}
KERNEL = np.array([[0.25, 0.5], [0.5, 0.25]])
PAIRS = (("a text that is too long to be held in place", 1.5), ("b", 2.5))
WORD = re.compile(r"(?P<a_rather_long_group_name>[a-z]+)")
calls = []


@dataclass
class Stage:
    label: str
    following: "Stage | None"


CHAIN = None
for number in range(100_000):
    CHAIN = Stage(f"the stage with the number {number}", CHAIN)


def summary(n: int) -> str:
    rows = [KERNEL[i] for i in range(2)]
    longest = max(NAMES.values(), key=len)
    ordered = sorted(NAMES)
    stage = CHAIN
    for _ in range(n):
        stage = stage.following
    word = WORD.search("12 abc").group("a_rather_long_group_name")
    return f"{rows[1] * n} {longest} {ordered[0]} {stage.label} {PAIRS[n % 2][0]} {word} {shared.shout('x')}"


def count() -> int:
    calls.append(0)
    return len(calls)
