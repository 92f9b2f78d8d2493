"""Products of known small sizes, loops with broadcast columns, and loops with several calls of vector math."""

import numpy as np


def numbers(rows, columns):
    return (np.arange(rows * columns) * 7 % 11 - 5.0).reshape(rows, columns)


class Filter:
    def __init__(self):
        self.f = np.eye(3) + numbers(3, 3)
        self.p = np.eye(3)

    def step(self, q):
        self.p = self.f @ self.p @ self.f.T + q


def changed(a):
    a += 1.0
    return a


def small_products():
    a, b, c = numbers(2, 3), numbers(3, 4), numbers(4, 2)
    u, v = numbers(1, 3)[0], numbers(4, 2)[:, 1]
    print(a @ b @ c, a @ (b @ v), (u @ b) @ c, u @ b @ v, b.T @ a.T[:, ::-1] @ a)
    print(a @ b - c.T, 2.0 * (a @ b) * (a @ b) + 1, u @ b + v, a @ b + v, a @ b > 0, (a @ b).T @ a, (b @ v).sum())
    print(a[:1] @ b, b @ c[:, :1] + u[:, None], np.dot(a, u) / 2, np.where(a @ b < 0, c.T, 0.5))
    single = a.astype(np.float32)
    print(repr(single @ single.T + np.float32(1)), repr(single @ b + 1), numbers(8, 8) @ numbers(8, 8)[0])
    print(a @ b + changed(a) @ b, a @ changed(a).T)
    a[:, :2] = a @ b @ c
    a -= a @ b @ b.T
    print(a)
    tracker = Filter()
    for _ in range(3):
        tracker.step(np.eye(3))
    print(tracker.p)


def columns(a):
    centred = (a - a.mean(axis=1, keepdims=True)) * a.max(axis=1)[:, None] + 1.0
    weighted = np.sum(a[:, :, None] * a[:, None, :], axis=0)
    a *= 1.0 + np.abs(a[:, :1])
    return [round(float((x * numbers(*x.shape)).sum()), 6) for x in (centred, weighted, a)]


def waves(t):
    return round(float(np.sum(np.log(2.0 + np.exp(-t) * np.sin(3.0 * t)))), 3)


small_products()
for rows, width in (30, 17), (30, 8), (50, 3), (200, 1), (1, 300), (2, 1500):
    print(columns(numbers(rows, width)), columns(numbers(width, rows).T), columns(numbers(rows, 2 * width)[:, ::2]))
for count in 0, 5, 128, 143, 1001:
    t = np.linspace(0.0, 4.0, count)
    print(waves(t), waves(t[::-1]), round(waves(t.astype(np.float32)), 1))
