"""What `hasattr`, patterns, decorators and copies go by is what a name means in Python."""

import copy
import io
import math
import random
import sys
from abc import ABC
from abc import abstractmethod as required
from collections import deque, namedtuple
from dataclasses import asdict, dataclass, field
from typing import ClassVar as Shared


def attempt(action):
    try:
        print(action())
    except (AttributeError, RuntimeError, TypeError, ValueError) as error:
        print(type(error).__name__)


class Base:
    level = 1

    def run(self):
        return hasattr(super(), "run"), getattr(super(), "setup", None)


class Derived(Base):
    def run(self):
        return hasattr(super(), "run"), super().run()


if len(sys.argv) > 5:
    Derived.level = 2
print(Derived().run(), hasattr(Derived, "level"), getattr(Derived(), "level", None), hasattr(math, "__name__"))
print(hasattr(Base(), "__eq__"), hasattr(Base, "mro"), hasattr(Base(), "mro"), hasattr("", "__bool__"))
print(hasattr(sys.stdout, "reconfigure"), hasattr(io.StringIO(), "fileno"), hasattr([], "shape"))


class Queue:
    def popleft(self):
        return 1


class Named(list):
    __match_args__ = ("name",)
    name = "named"


class Pair:
    __match_args__ = ("left", "right")

    def __init__(self, is_whole):
        self.left = 1
        if is_whole:
            self.right = 2


class Keys:
    first = second = "k"


def describe(value):
    match value:
        case Named(name):
            return name
        case [item]:
            return f"sequence of {item}"
        case Pair(left, right):
            return f"pair of {left} and {right}"
        case Pair(1, left=1):
            return "a field twice"
        case {Keys.first: 1, Keys.second: 1}:
            return "a key twice"
    return "nothing"


for subject in (Queue(), deque([5]), Named(), Pair(True), Pair(False), {"k": 1}, {"k": 1, "z": 2}):
    attempt(lambda: describe(subject))


def overload(function):
    return lambda: "our own " + function()


@overload
def greeting():
    return "decorator"


class Shape(ABC):
    @required
    def area(self): ...


print(greeting())
attempt(Shape)


@dataclass
class Left:
    made: Shared[int] = 0
    limit: "Shared[int]" = 9
    x: int = 1


@dataclass
class Right:
    x: int = field(default=2, repr=False)
    y: int = 5


@dataclass
class Both(Left, Right):
    pass


@dataclass(slots=True)
class Tight:
    items: tuple


print(Left(7), Both(), asdict(Tight(namedtuple("Entry", "a b")(Left(), 2))), Tight.__slots__)
attempt(lambda: setattr(Tight(()), "other", 1))


def make_handler():
    return lambda: 1


one, two = make_handler(), make_handler()
handlers = [one, two]
handlers.remove(two)
print(one is two, one == one, len({one, two, one}), handlers[0] is one)


def take(source):
    return next(source)


numbers = iter([1, 2])
attempt(lambda: sum(take(numbers) for _ in range(3)))


class Button:
    def __init__(self):
        self.presses = 0
        self.action = self.press

    def press(self):
        self.presses += 1


button = Button()
twin = copy.deepcopy(button)
twin.action()
source = random.Random(1)
print(button.presses, twin.presses, [each.random() for each in (copy.copy(source), copy.deepcopy(source), source)])
attempt(lambda: copy.copy(n for n in [1]) is None)
# Breaks the two cycles, which would count as leaks.
del button.action, twin.action
