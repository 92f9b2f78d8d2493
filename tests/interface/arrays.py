"""Arrays that C++ owns."""

# ruff: noqa: F722, F821

import numpy as np
from jaxtyping import Float64, UInt8
from numpy.typing import NDArray


def centroid(points: Float64[np.ndarray, "n 3"]) -> Float64[np.ndarray, "3"]:
    return points.mean(axis=0)


def scale(values: NDArray[np.float64], factor: float) -> None:
    values *= factor


def trace(matrix: NDArray[np.float64]) -> float:
    rows, columns = matrix.shape
    return sum(matrix[i, i] for i in range(min(rows, columns)))


def invert(image: UInt8[np.ndarray, "h w"]) -> None:
    image[:] = 255 - image


# dy2cpp export first_row(float64[:, :])
def first_row(matrix):
    return matrix[0]


# pythran export total(float32[] order(C))
def total(values):
    return values.sum()


class Window:
    def __init__(self, weights: NDArray[np.float64]):
        self.weights = weights
        self.seen = []

    def push(self, samples: Float64[np.ndarray, "n"]) -> float:
        samples -= 1
        self.seen.append(samples[:2])
        return (self.seen[0] * self.weights).sum()
