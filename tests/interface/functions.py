"""Functions with every kind of parameter and result."""

# ruff: noqa: UP007, UP045

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Literal, NamedTuple, Optional, Union

Path = list[tuple[float, float]]
STEP = 0.25


class Mode(Enum):
    """How to round."""

    DOWN = 1
    UP = 2

    def flipped(self) -> "Mode":
        return Mode.UP if self is Mode.DOWN else Mode.DOWN


class Span(NamedTuple):
    low: float
    high: float


def rounded(x: float, mode: Mode = Mode.DOWN, step: float = STEP, digits=2, label: str = "x") -> str:
    """Rounds to a multiple of `step`."""
    steps = math.floor(x / step) if mode is Mode.DOWN else math.ceil(x / step)
    return f"{label}={steps * step:.{digits}f}"


def total(values: Sequence[int | float]):
    result = 0
    for value in values:
        result += value
    return result


def running_totals(values: Iterable[float]):
    totals = [0]
    for value in values:
        totals.append(totals[-1] + value)
    return totals, totals[-1]


def length(path: Path) -> float:
    return sum(math.dist(a, b) for a, b in zip(path, path[1:], strict=False))


def span(values: list[float]) -> Optional[Span]:
    return Span(min(values), max(values)) if values else None


def width(of: Span) -> float:
    return of.high - of.low


def describe(value: Union[int, str], unit: str | None = None, style: Literal["short", "long"] = "short") -> str:
    text = value.upper() if isinstance(value, str) else str(value + 1)
    return text + (unit or "") + ("!" if style == "long" else "")


def parse(text: str) -> int | str:
    return int(text) if text.isdigit() else text


def heaviest(weights: Mapping[str, float], allowed: set[str]) -> str:
    return max(allowed, key=lambda name: weights[name])


def count_words(text: str) -> dict[str, int]:
    return Counter(text.split())


def by_length(words: list[str]):
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return groups


def nothing() -> list[int]:
    return []


def padded(values: list[int], padding=(0, 0)) -> list[int]:
    return [padding[0], *values, padding[1]]


def largest(first: float, *rest: float) -> float:
    return max([first, *rest])


def append_to(values: list[int], *, value: int = 7) -> None:
    values.append(value)


def pad_with_zero(values: list[float]) -> str:
    values.append(0)
    return str(values)


def integrate(f: Callable[[float], float], low: float, high: float, parts: int = 4) -> float:
    step = (high - low) / parts
    return f(0) * 0 + step * sum(f(low + (i + 0.5) * step) for i in range(parts))


def each_word(text: str, visit: Callable[[int, str], None], keep: Callable[[str], bool] | None = None) -> int:
    failures = 0
    for position, word in enumerate(text.split()):
        try:
            if keep is None or keep(word):
                visit(position, word)
        except ValueError:
            failures += 1
    return failures


def countdown(n: int) -> Iterator[int]:
    while n > 0:
        yield n
        n -= 1


def evens(limit: int) -> Iterable[int]:
    return range(0, limit, 2)


@cache
def fibonacci(n: int) -> int:
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def conjugate(z: complex, data: bytes = b"ab") -> tuple[complex, int]:
    return z.conjugate(), len(data)


# dy2cpp export twice(int)
# dy2cpp export twice(float), twice(str)
# pythran export twice(bool or int list)
def twice(x):
    return x + x


# pythran export lookup(str:float list dict,
#                       (str, int), float?)
def lookup(table, key, fallback=-1.0):
    return table[key[0]][key[1]] if key[0] in table else fallback


# pythran export STEP


def bisect(f, low, high, tolerance=None):
    while high - low > (tolerance or 1e-9):
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) < 0 else (low, middle)
    return low


def plot(values):
    import matplotlib.pyplot as plt

    plt.plot(values)


if __name__ == "__main__":
    print(bisect(lambda x: x * x - 2, 0.0, 2.0), bisect(lambda x: x - 1, 0.0, 2.0, 0.5))
    plot([1.0])
