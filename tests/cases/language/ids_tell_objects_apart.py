from enum import Enum


class Colour(Enum):
    RED = 1


class Suit(Enum):
    CLUBS = 1


def make():
    return lambda: 0


first, second = make(), make()
print(id(first) == id(second), id(first) == id(first))
print(id(int) == id(str), id(len) == id(len), id(Colour.RED) == id(Suit.CLUBS))
names = {id(first): "first", id(second): "second"}
print(names[id(first)], names[id(second)])
