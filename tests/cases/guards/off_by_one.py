"""Loops whose guard must fail: each raises where Python does, after the same writes."""

import math

import numpy as np


def sweep(src, dst, rhs, extra_rows, extra_cols):
    rows, cols = src.shape
    for i in range(1, rows - 1 + extra_rows):
        for j in range(1, cols - 1 + extra_cols):
            around = src[i - 1, j] + src[i + 1, j] + src[i, j - 1] + src[i, j + 1]
            dst[i, j] = 0.25 * (around - rhs[i, j])


def sweep_to_the_edge(src, dst):
    rows, cols = src.shape
    for i in range(1, rows - 1):
        for j in range(1, cols):
            dst[i, j] = src[i, j - 1] + src[i, j + 1]


def accelerate(pos, vel, mass, dt):
    n = len(mass)
    for i in range(n):
        for j in range(i + 1, n + 1):
            dx = pos[j, 0] - pos[i, 0]
            dz = pos[j, 2] - pos[i, 2]
            d2 = dx * dx + dz * dz + 0.01
            scale = dt / (d2 * math.sqrt(d2))
            vel[i, 0] += dx * mass[j] * scale
            vel[j, 2] -= dz * mass[i] * scale


def edit_distance(a, b, prev, cur):
    for i in range(1, len(a) + 1):
        cur[0] = i
        for j in range(1, len(b) + 1):
            cost = 0 if a[i - 1] == b[j - 1] else 1
            cur[j] = min(prev[j] + 1, cur[j - 1] + 1, prev[j - 1] + cost)
        prev, cur = cur, prev


def shift(source, target, start, stop, offset):
    for i in range(start, stop):
        target[i] = source[i + offset]


def flat(cells, rows, cols):
    for i in range(rows):
        for j in range(cols):
            cells[i * cols + j] += i - j


def by_rows(grid, n):
    for i in range(n):
        for j in range(n):
            grid[i][j] = grid[j][i] + 1


def report(action, *results):
    try:
        action()
    except (IndexError, ValueError) as error:
        print(type(error).__name__, error)
    print([result.round(4).tolist() for result in results])


def main():
    for shape, extra_rows, extra_cols in [((4, 4), 0, 0), ((4, 4), 1, 0), ((4, 4), 0, 1), ((2, 4), 0, 0), ((3, 2), 0, 0)]:
        dst = np.zeros(shape)
        report(lambda: sweep(np.arange(16.0).reshape(4, 4), dst, np.ones((4, 4)), extra_rows, extra_cols), dst)
    dst = np.zeros((4, 4))
    report(lambda: sweep_to_the_edge(np.arange(16.0).reshape(4, 4), dst), dst)
    report(lambda: sweep(dst, np.broadcast_to(dst[0], (4, 4)), dst, 0, 0), dst)
    report(lambda: sweep(dst.T, dst[::-1], np.ones((4, 4)), 0, 0), dst)
    report(lambda: by_rows(dst, 4), dst)
    report(lambda: by_rows(dst[:, :3], 4), dst)

    for bodies, width in [(3, 3), (4, 3), (4, 2)]:
        vel = np.zeros((bodies, width))
        report(lambda: accelerate(np.arange(3.0 * bodies).reshape(bodies, 3), vel, np.ones(3), 0.5), vel)

    for first, second in [(5, 5), (4, 5), (5, 4)]:
        prev, cur = np.arange(first), np.zeros(second, dtype=np.int64)
        report(lambda: edit_distance(np.array([1, 2, 3]), np.array([2, 3, 3, 1]), prev, cur), prev, cur)

    for start, stop, offset in [(0, 4, 0), (0, 4, 1), (0, 5, -1), (-2, 2, 0), (0, 4, -5), (3, 0, 2**62), (0, 1, 2**63 - 1)]:
        cells = np.zeros(4, dtype=np.int64)
        report(lambda: shift(np.arange(1, 5), cells, start, stop, offset), cells)
    for rows, cols in [(2, 3), (3, 3), (1, 2**40), (-2, -3)]:
        cells = np.zeros(6, dtype=np.int64)
        report(lambda: flat(cells, rows, cols), cells)


main()
