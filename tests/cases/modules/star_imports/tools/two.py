from .one import *


def second():
    return first() + min(1, 2)
