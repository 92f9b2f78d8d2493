"""Compares what probe.py printed under Python with what it printed natively."""

import itertools

import numpy as np
from table import Tolerance

_ELEMENT_KINDS = ("array", "scalar", "python", "tensor", "operand")
# Subclasses that are private to NumPy.
_PUBLIC_EXCEPTIONS = {"UFuncTypeError": "TypeError", "DTypePromotionError": "TypeError"}


def _parse(line: str) -> tuple[str, np.ndarray | None]:
    """A line's heading, and the elements that follow it."""
    if line.startswith("raised "):
        name = line.split()[1]
        return f"raised {_PUBLIC_EXCEPTIONS.get(name, name)}", None
    if not line.startswith(_ELEMENT_KINDS):
        return line, None
    heading, _, digits = line.rpartition(" ")
    return heading, np.frombuffer(bytes.fromhex(digits), heading.split()[1])


def _are_close(expected: np.ndarray, actual: np.ndarray, tolerance: Tolerance, epsilon: float) -> bool:
    if expected.dtype.kind not in "fc":
        return expected.tobytes() == actual.tobytes()
    limits = np.finfo(expected.dtype)
    with np.errstate(all="ignore"):
        is_finite, scale = np.isfinite(expected), np.abs(expected)
        if tolerance.cancels:
            scale = scale.max(initial=1, where=is_finite)
        allowed = tolerance.ulps * (max(epsilon, limits.eps) * scale + limits.smallest_subnormal)
        is_same = (expected == actual) | (np.isnan(expected) & np.isnan(actual))
        is_close = is_same | (is_finite & (np.abs(expected - actual) <= allowed))
    if tolerance.signed_zeros and expected.dtype.kind == "f":
        is_close &= (expected != 0) | (np.signbit(expected) == np.signbit(actual))
    return bool(is_close.all())


def _describe(line: str) -> str:
    heading, elements = _parse(line)
    return line if elements is None else f"{heading} {elements.tolist()}"


def first_difference(expected: list[str], actual: list[str], tolerance: Tolerance) -> str | None:
    is_single = any(line.startswith(("operand float32", "operand complex64")) for line in expected)
    epsilon = float(np.finfo(np.float32).eps) if is_single else 0.0
    for wanted, got in itertools.zip_longest(expected, actual, fillvalue="nothing"):
        # An AxisError is a ValueError, and which of the two NumPy raises depends on the order of its checks.
        if got.startswith("raised AxisError") and wanted.startswith("raised ValueError"):
            continue
        (heading, elements), (other_heading, other_elements) = _parse(wanted), _parse(got)
        if heading != other_heading or not (
            elements is None or _are_close(elements, other_elements, tolerance, epsilon)
        ):
            return f"expected {_describe(wanted)}\n     got {_describe(got)}"
    return None
