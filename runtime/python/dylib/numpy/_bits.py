"""Bits packed into bytes."""

from dylib.intrinsics import Any, static_failure

from ._axes import as_rows, from_rows, to_index
from ._conversion import asarray
from ._creation import zeros
from ._promotion import bitwise
from ._scalars import uint8

__split__ = True


def _shift(position: int, bitorder: str) -> int:
    if bitorder not in ("big", "little"):
        raise ValueError("'order' must be either 'little' or 'big'")
    return position % 8 if bitorder == "little" else 7 - position % 8


def packbits(a: Any, /, axis: Any = None, bitorder: str = "big") -> Any:
    rows, outer = as_rows(asarray(a), axis)
    bitwise(rows._element)
    packed = zeros((len(rows), (rows.shape[1] + 7) // 8), uint8)
    for row, bits in enumerate(rows):
        for position, bit in enumerate(bits):
            if bit:
                packed[row, position // 8] |= 1 << _shift(position, bitorder)
    return from_rows(packed, outer, axis)


def unpackbits(a: Any, /, axis: Any = None, count: Any = None, bitorder: str = "big") -> Any:
    rows, outer = as_rows(asarray(a), axis)
    if rows._element is not uint8:
        static_failure(TypeError, "Expected an input array of unsigned byte data type")
    available = 8 * rows.shape[1]
    length = available if count is None else to_index(count) + (available if count < 0 else 0)
    bits = zeros((len(rows), length), uint8)
    for row, packed in enumerate(rows):
        for position in range(min(length, available)):
            bits[row, position] = packed[position // 8] >> _shift(position, bitorder) & 1
    return from_rows(bits, outer, axis)
