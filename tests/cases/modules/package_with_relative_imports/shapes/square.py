from units import scale

from . import NAMES

NAMES.append("square")


def area(side):
    return scale(side) ** 2
