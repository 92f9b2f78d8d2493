"""Loops whose checks are hoisted, and accumulators that lose their tag, still behave as in Python."""

import numpy as np


def smooth(source, target, start, stop):
    for i in range(start, stop):
        target[i] = source[i - 1] + source[i + 1]


def backwards(grid, row, stop):
    for j in range(grid.shape[1] - 1, stop, -1):
        grid[row, j] += grid[row - 1, j - 1]


def strided(values, step, count):
    total = 0
    for i in range(count):
        total += values[i * step + 1]
    return total


def scaled(values):
    product = 1
    for value in values:
        product *= value
    return product


def mean(values):
    total = 0.0
    for i in range(len(values)):
        total += values[i]
    return total / len(values)


def attempt(action, *arguments):
    try:
        print(action(*arguments))
    except (IndexError, ValueError, ZeroDivisionError) as error:
        print(type(error).__name__)


source = np.arange(10.0)
for start, stop in [(1, 9), (0, 9), (-3, 2), (5, 10), (7, 3), (20, 20)]:
    target = np.zeros(10)
    attempt(smooth, source, target, start, stop)
    print(target.tolist())
attempt(smooth, source, np.broadcast_to(source, (10,)), 1, 9)

for row, stop in [(1, 0), (0, -1), (2, 0)]:
    grid = np.arange(8).reshape(2, 4)
    attempt(backwards, grid, row, stop)
    print(grid.tolist())

for step, count in [(2, 4), (2, 6), (-1, 4), (1 << 40, 1), (1 << 40, 2), (3, 0)]:
    attempt(strided, source, step, count)

print(scaled([1.5, -2.0]), scaled([1.5][:0]), repr(mean(source)))
attempt(mean, source[:0])
