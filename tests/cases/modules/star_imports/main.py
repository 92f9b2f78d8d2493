"""`import *` copies what a module offers at that moment, over whatever had those names."""

import settings

mode = "main"
e = 1


def sqrt(x):
    return "ours"


def show():
    print(mode, calls, e, sqrt(4))


from math import *
from settings import *
from tools import *

count_call()
settings.mode = "changed"
show()
print(settings.calls, max(1, 2), _hidden, pow(2, 2))
print(text.shout("a"), tau > 6, first(), second())
