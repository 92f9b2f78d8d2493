# A fused loop runs later than the operations that it stands for. No program may be able to tell.
import numpy as np


class Meter:
    def __init__(self):
        self.steps = 0


def row_after(a, b, table, i):
    return a + b + table[i]


def division_after(a, b, n):
    both = a * b
    return both * (10 // n)


def return_after(a, b, early):
    both = a - b
    if early:
        return a
    return both * both


def field_after(a, b, meter):
    both = a + b
    meter.steps += 1
    return both * 2.0


def flag_after(a, b):
    stage = "before"
    try:
        both = a + b
        stage = "after"
        return str(both * 2.0)
    except ValueError:
        return stage


def store_after(a, b):
    both = a + b
    a[0] = 100.0
    return both * 2.0


def shared_terms(x, y):
    a, b, c = x * x, y * y, x * y
    trace = a + b
    return a * b - c * c - 0.5 * trace * trace + x[::-1] ** 1.5 - x[::-1]


def attempt(action):
    try:
        print(action())
    except (ValueError, IndexError, ZeroDivisionError) as error:
        print(type(error).__name__)


def main():
    table = np.ones((2, 3))
    meter = Meter()
    for size in (3, 4):
        a, b = np.arange(3.0), np.ones(size)
        for i in (1, 5):
            attempt(lambda: row_after(a, b, table, i))
        for n in (5, 0):
            attempt(lambda: division_after(a, b, n))
        for early in (False, True):
            attempt(lambda: return_after(a, b, early))
        attempt(lambda: field_after(a, b, meter))
        print(meter.steps, flag_after(a, b))
        attempt(lambda: store_after(a, b))
    print(shared_terms(np.array([1.0, 4.0, 9.0]), np.array([2.0, 0.5, -1.0])))


main()
