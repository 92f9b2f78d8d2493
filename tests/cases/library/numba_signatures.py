import numba as nb
import numpy as np
from numba import float64, int64, njit, void


@njit(float64(float64[:], int64))
def head_sum(values, count):
    return values[:count].sum()


@nb.jit([void(nb.uint8[:, ::1]), void(nb.float32[:, :])], nopython=True)
def clear_corner(image):
    image[0, 0] = 0


image = np.ones((2, 2), np.uint8)
clear_corner(image)
print(head_sum(np.arange(4.0), 3), image)
