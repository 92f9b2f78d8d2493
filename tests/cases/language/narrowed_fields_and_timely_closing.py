"""A test on a field holds only until the field may change, and a value is let go as soon as Python lets go."""
import math
import os

RATE = 8
STEP = 1 / RATE
ZERO = 0.0
cache = None


class Node:
    def __init__(self, value, link=None):
        self.value = value
        self.link = link

    def forget(self):
        self.value = None

    def values(self):
        yield 1
        self.value = None
        yield 2

    @property
    def missing(self):
        return self.absent

    def __getattr__(self, name):
        if name == "missing":
            return "fallback"
        raise AttributeError(name)


class Slot:
    def __init__(self, held):
        self.held = held

    def __hash__(self):
        self.held = None
        return 0

    def __eq__(self, other):
        return True


def attempt(function, *arguments):
    try:
        print(function.__name__, function(*arguments))
    except (TypeError, AttributeError, RuntimeError) as error:
        print(function.__name__, type(error).__name__)


def after_call(node):
    if node.value is not None:
        node.forget()
        return node.value + 1


def through_alias(node, other):
    if node.link is not None:
        other.link = None
        return node.link.link


def after_rebinding(node):
    if node.link is not None:
        node = node.link
        return node.link.link


def in_later_turn(node):
    if node.link is not None:
        for _ in range(2):
            print(node.link.link)
            node.link = node.link.link


def in_handler(node):
    if node.link is not None:
        try:
            node.link = node.link.link
            raise ValueError
        except ValueError:
            return node.link.link


def behind_generator(node):
    values = node.values()
    next(values)
    if node.value is not None:
        next(values)
        return node.value + 1


def behind_hash(slot):
    if slot.held is not None:
        print(len({slot}))
        return slot.held + 1


def in_own_path(node):
    node.link.link = Node(5)
    return node.link.link.link.link


def cached() -> list:
    global cache
    if cache is None:
        cache = [1]
    return cache


def exhausted(items):
    source = iter(items)
    return sum(next(source) for _ in range(3))


def loud(name):
    try:
        yield name
    finally:
        print("closed", name)


def closing():
    first, second = loud("first"), loud("second")
    print(next(first), next(second))
    first = None
    print("rebound")
    del second
    print("deleted")
    print(any(name for name in loud("searched")), next(loud("unnamed")))
    print(len(open("narrowed_fields.tmp", "w").name), open("narrowed_fields.tmp", "w").write("ab"))
    print(open("narrowed_fields.tmp").read())
    file = open("narrowed_fields.tmp", "w")
    file.write("text")
    file = "closed"
    with open("narrowed_fields.tmp") as written:
        print(file, written.read())
    os.remove("narrowed_fields.tmp")


def spelled(x):
    turn = 2 * math.pi * STEP
    halves = RATE // 2 - 7
    return x * turn, halves / RATE, -ZERO, abs(-ZERO), halves // 2, RATE * 0.5


attempt(after_call, Node(1))
pair = Node(1, Node(2))
attempt(through_alias, pair, pair)
for function in (after_rebinding, in_later_turn, in_handler):
    attempt(function, Node(1, Node(2)))
attempt(behind_generator, Node(1))
attempt(behind_hash, Slot(1))
ring = Node(1)
ring.link = ring
attempt(in_own_path, ring)
attempt(exhausted, [1, 2])
print(cached() + cached(), Node(1).missing)
closing()
print(spelled(2))
items = [1]
print("%s %r %5s" % (items, str(items.append(2)), items))
