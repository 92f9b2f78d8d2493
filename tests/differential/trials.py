"""Draws the operands of one trial, and writes them as probe.py reads them."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.lib.stride_tricks import as_strided
from table import Array, Axis, Bound, Float, Int, Library, OneOf
from variants import ArrayType, Variant

SIZES = (0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7)
# These reach vectorised and blocked loops. At most one size of a trial is so long.
LONG_SIZES = (9, 17, 33, 70, 131)
SPECIAL_FLOATS = (math.nan, math.nan, math.nan, math.inf, -math.inf, -0.0)


@dataclass(frozen=True)
class Trial:
    values: dict[str, object]
    text: str


class _Scope(dict):
    """Draws each operand when it is first needed. Any other name is a size."""

    def __init__(self, variant: Variant, random: Random):
        super().__init__(min=min, max=max)
        self.variant, self.random = variant, random
        # An empty list has no dtype.
        self.smallest = int(any(variant.arrays[name].conversion == ".tolist()" for name in variant.input_arrays))
        self.owes_long_size = random.random() < 0.15

    def __missing__(self, name: str):
        self[name] = self._draw(name)
        return self[name]

    def _draw(self, name: str):
        match operand := self.variant.call.operands.get(name):
            case Array():
                return _draw_array(operand, self.variant.arrays[name], self)
            case Int(low, high):
                return _draw_int(self.value_of(low), self.value_of(high), self.random)
            case Float(low, high):
                return _draw_float(self.value_of(low), self.value_of(high), self.random)
            case Axis(array, extra):
                rank = len(self.variant.arrays[array].axes) + extra
                return rank if self.random.random() < 0.05 else _draw_int(-rank, rank - 1, self.random)
            case OneOf():
                return self.random.choice(operand.values)
        is_long = self.owes_long_size and self.random.random() < 0.6
        self.owes_long_size &= not is_long
        return max(self.smallest, self.random.choice(LONG_SIZES if is_long else SIZES))

    def value_of(self, bound: Bound):
        return eval(bound, {}, self) if isinstance(bound, str) else bound

    def size_of(self, axis: str) -> int:
        size = self.value_of(axis.removeprefix("#"))
        return 1 if axis.startswith("#") and self.random.random() < 0.25 else size


def _draw_int(low: int, high: int, random: Random) -> int:
    return random.randint(low, max(low, high))


def _draw_float(low: float, high: float, random: Random) -> float:
    """Half of them are multiples of a half, so that ties and exact cases come up."""
    value = random.uniform(low, high)
    rounded = round(value * 2) / 2
    return rounded if low <= rounded <= high and random.random() < 0.5 else value


def _draw_elements(operand: Array, dtype: np.dtype, count: int, scope: _Scope) -> list:
    random = scope.random
    is_bounded = operand.low is not None
    low, high = (scope.value_of(operand.low), scope.value_of(operand.high)) if is_bounded else (-6, 6)
    special_share = 0 if is_bounded or operand.finite else random.choice((0, 0, 0.1, 0.4))

    def draw():
        is_special = random.random() < special_share
        if dtype.kind == "b":
            return random.random() < 0.5
        if dtype.kind == "f":
            return random.choice(SPECIAL_FLOATS) if is_special else _draw_float(low, high, random)
        if dtype.kind == "c":
            return complex(math.nan if is_special else _draw_float(low, high, random), _draw_float(low, high, random))
        limits = np.iinfo(dtype)
        if is_special:
            return random.choice((limits.min, limits.max, limits.max - 1, limits.max // 3))
        return _draw_int(max(math.ceil(low), limits.min), min(math.floor(high), limits.max), random)

    return [draw() for _ in range(count)]


def _draw_array(operand: Array, array: ArrayType, scope: _Scope) -> np.ndarray:
    shape, dtype = [scope.size_of(axis) for axis in array.axes], np.dtype(array.dtype)
    drawn = np.array(_draw_elements(operand, dtype, math.prod(shape), scope), dtype).reshape(shape)
    with np.errstate(all="ignore"):
        return drawn if operand.prepare is None else np.asarray(operand.prepare(drawn)).astype(dtype)


def _in_random_layout(a: np.ndarray, library: Library, random: Random) -> list:
    """C order, Fortran order, or the axes in any order with gaps and reversals."""
    layout = random.choice(("C", "C", "F", "any", "any"))
    inner_first = {"C": range(a.ndim)[::-1], "F": range(a.ndim), "any": random.sample(range(a.ndim), a.ndim)}[layout]
    steps = (1, 1, 2, -1, -2) if library.negative_strides else (1, 2)
    strides, start, extent = [0] * a.ndim, 0, a.itemsize
    for axis in inner_first:
        step, size = random.choice(steps) if layout == "any" else 1, max(a.shape[axis], 1)
        strides[axis] = step * extent
        start += max(-strides[axis], 0) * (size - 1)
        extent *= abs(step) * size
    memory = np.zeros(extent, np.uint8)
    as_strided(memory[start:].view(a.dtype), a.shape, strides)[...] = a
    return [memory.tobytes().hex(), start, *a.shape, *strides]


def draw_trial(variant: Variant, library: Library, random: Random) -> Trial:
    scope, lines = _Scope(variant, random), []
    for name in variant.inputs:
        operand = variant.call.operands[name]
        if isinstance(operand, Array):
            lines += _in_random_layout(scope[name], library, random)
        else:
            lines.append(operand.values.index(scope[name]) if isinstance(operand, OneOf) else scope[name])
    return Trial({name: scope[name] for name in variant.inputs}, "".join(f"{line}\n" for line in lines))
