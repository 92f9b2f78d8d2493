"""Bits packed into bytes, and the digits of integers."""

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


def base_repr(number: Any, base: Any = 2, padding: Any = 0) -> str:
    radix = to_index(base)
    if radix > 36:
        raise ValueError("Bases greater than 36 not handled in base_repr.")
    if radix < 2:
        raise ValueError("Bases less than 2 not handled in base_repr.")
    rest, digits = abs(int(number)), ""
    while rest > 0:
        rest, digit = divmod(rest, radix)
        digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit] + digits
    return ("-" if number < 0 else "") + "0" * to_index(padding) + digits or "0"


def binary_repr(num: Any, width: Any = None) -> str:
    """With a width, a negative number is written in two's complement."""
    value = to_index(num)
    if width is None:
        return format(value, "b")
    if value == 0:
        return "0" * (to_index(width) or 1)
    needed = value.bit_length() if value > 0 else (~value).bit_length() + 1
    if width < needed:
        raise ValueError(f"Insufficient bit width={width} provided for binwidth={needed}")
    digits = "".join(str(value >> position & 1) for position in reversed(range(needed)))
    return digits.rjust(to_index(width), "1" if value < 0 else "0")
