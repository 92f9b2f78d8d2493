import sys

import numpy as np


def show(n):
    print(np.array([2**i for i in range(n)]), np.array([(-1) ** (2 * i + 1) * i for i in range(1, n, 2)]))
    print(np.array([10**place * digit for place, digit in enumerate([4, 2])]), np.array([2 ** len(sys.argv)]))
    for i in range(2):
        i -= 1
        print(2**i, [2**k for k in range(-1, 1)], [2**k for k in range(1, -2, -1)])
    i = -2
    for i in range(n - n):
        print(2**i)
    else:
        print(2**i)
    print(np.meshgrid(*[np.arange(n - 2)] * 2)[1], np.less_equal(np.arange(3, dtype=np.uint8), n - 3))
    many = n > 2
    print(max(0, 1 if many else 2), min(1 if many else 2, 5 if many else 0), abs(-1 if many else 2))
    print((1 if many else 2) << 40, divmod(7 if many else 1, 2), round(3 if many else 4), (2 if many else 3) ** 40 // 7)


show(4)
