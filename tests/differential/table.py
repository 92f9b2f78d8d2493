"""What a table of calls is written in. docs/differential-testing.md has an example."""

import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

BOOL = ("bool",)
SIGNED = ("int8", "int16", "int32", "int64")
UNSIGNED = ("uint8", "uint16", "uint32", "uint64")
INTEGER = SIGNED + UNSIGNED
FLOAT = ("float32", "float64")
COMPLEX = ("complex64", "complex128")
INEXACT = FLOAT + COMPLEX
# A dtype that is listed more often is drawn more often.
REAL = INTEGER + FLOAT * 4
NUMBER = REAL + COMPLEX
ORDERED = REAL + BOOL
EVERY = NUMBER + BOOL
FLOAT64 = ("float64",)
INDEX = ("int64",)

# A bound or a size: a number, or an expression over the sizes and the operands given before, such as "n - 1".
Bound = int | float | str


@dataclass(frozen=True)
class Array:
    """An array with random elements and strides. The seed fixes its dtype and rank; all else changes with each trial.

    `dtypes` are those to draw from, or the name of an earlier array whose dtype this one shares.

    `shape` lists the axes: numbers, names and expressions without spaces. A name is the `Int` of that name if there is
    one, or else a size that may be 0. `*s` stands for as many axes as the group's `ranks` allow. After `#`, an axis may
    also be 1, and leading axes of `#*s` may be missing.

    Elements are small, and often equal. Without bounds they include NaN, infinities and the limits of an integer dtype,
    unless `finite` is set. `prepare` turns the drawn array into the operand: a sorted one, or an invertible one.
    With `like`, the operand may be a list or a scalar instead.
    """

    dtypes: tuple[str, ...] | str
    shape: str = "*s"
    low: Bound | None = None
    high: Bound | None = None
    finite: bool = False
    prepare: Callable | None = None
    like: bool = False


@dataclass(frozen=True)
class Int:
    """Known only at run time. Both bounds are included."""

    low: Bound
    high: Bound


@dataclass(frozen=True)
class Float:
    low: Bound
    high: Bound


@dataclass(frozen=True)
class Axis:
    """An axis of an earlier array, or of one with `extra` more axes. Now and then it is out of range."""

    array: str
    extra: int = 0


class OneOf:
    """One of some constants of one type, chosen at run time."""

    def __init__(self, *values):
        self.values = values


class Static:
    """One of some expressions, chosen by the seed and written into the call. They may use other operands."""

    def __init__(self, *texts: str):
        self.texts = texts


FLAG = OneOf(False, True)

Operand = Array | Int | Float | Axis | OneOf | Static


@dataclass(frozen=True)
class Tolerance:
    """Floats may differ by `ulps` times the epsilon of the least precise float among the operands and the result.

    That is relative to the expected element, or with `cancels` to the largest of 1 and the result's elements.
    """

    ulps: float
    cancels: bool = False
    signed_zeros: bool = True


EXACT = Tolerance(0)
EQUAL = Tolerance(0, signed_zeros=False)
ROUNDED = Tolerance(8)
SUMMED = Tolerance(512, cancels=True, signed_zeros=False)
SOLVED = Tolerance(20_000, cancels=True, signed_zeros=False)


@dataclass(frozen=True)
class Call:
    code: str
    operands: Mapping[str, Operand]
    ranks: tuple[int, ...]
    tolerance: Tolerance


def calls(code: str, /, *, ranks=(0, 1, 1, 2, 2, 3), tolerance=EXACT, **operands: Operand) -> list[Call]:
    """A group of calls, one to a line; an indented line continues the call before it.

    A call is an expression, or statements separated by `;`. If it ends in an expression, that is compared. So is the
    memory of every array operand afterwards, whether a result is a view of it, and the type of an exception.
    """
    lines = textwrap.dedent(code).replace("\n    ", " ").splitlines()
    return [Call(line, operands, tuple(ranks), tolerance) for line in lines if line.strip()]


@dataclass(frozen=True)
class Library:
    """What the tables in one folder share. Its `__init__.py` has this as `LIBRARY`."""

    # Imports and helper functions, for the top of each program. NumPy is always there, as `np`.
    prelude: str = ""
    # Makes an operand of a NumPy array.
    from_numpy: str = "{}"
    negative_strides: bool = True
    # Each module whose public names must be called, and how the tables spell it.
    modules: Mapping[str, str] = field(default_factory=dict)
    # Classes whose public members must be used.
    classes: tuple[str, ...] = ()
    # Full names that no table uses, and why.
    excused: Mapping[str, str] = field(default_factory=dict)
