from . import NAMES
from .square import area as square_area

NAMES.append("circle")


def area(radius):
    return 3.25 * square_area(radius)
