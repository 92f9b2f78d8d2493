"""Each way to declare a size, for call_declared.cpp."""

import numpy as np
from jaxtyping import Float64


def trace(matrix: Float64[np.ndarray, "n n"]) -> float:  # noqa: F722
    return float(np.trace(matrix))


def middle(window: Float64[np.ndarray, "2*{radius}+1"], radius: int) -> float:  # noqa: F821
    return float(window[radius])


def product(pair: tuple[Float64[np.ndarray, "n"], Float64[np.ndarray, "n"]]) -> float:  # noqa: F821
    return float(pair[0] @ pair[1])


def count(rows: list[Float64[np.ndarray, "3"]], offset: Float64[np.ndarray, "3"] | None) -> int:
    return len(rows) + (offset is not None)


def trace_of_a_wide_matrix() -> float:
    """A call from Python code is not checked."""
    return trace(np.ones((2, 3)))
