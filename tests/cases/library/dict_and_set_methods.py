"""Dicts, their views, sets and frozensets: every method, keys of mixed types, and the order of a set of ints."""


class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)

    def __hash__(self):
        return hash((self.x, self.y))

    def __repr__(self):
        return f"Point({self.x}, {self.y})"


class Squares(dict):
    def __missing__(self, key):
        self[key] = key * key
        return self[key]


def dicts():
    ages = dict([("ada", 36)], bo=7)
    ages.update(zip("xy", range(2)))
    ages.update({"ada": 37}, z=9)
    ages |= {"w": 4}
    print(ages.get("q"), ages.get("bo", -1), ages.setdefault("q", 5), ages.pop("x"), ages.pop("x", None), ages.popitem())
    del ages["bo"]
    print(ages, ages | {"y": 1.5}, ages == dict(reversed(ages.items())), ages != {}, dict.fromkeys("ab"), dict())
    keys = ages.keys()
    ages["late"] = 0
    print(keys, ages.values(), ages.items(), len(keys), "late" in keys, 9 in ages.values(), ("z", 9) in ages.items())
    print(sorted(keys & {"z", "no"}), sorted(keys - ["z"]), sorted(keys ^ {"z", "no"}), keys == set(ages), keys > {"z"})
    print(next(iter(ages)), list(reversed(ages)), {**ages, "y": 2}, ages.copy() is ages)
    numbers = {1: "int", 1.0: "float", True: "bool", (1, 2): "pair", None: "none"}
    print(numbers, numbers[tuple([1.0, 2.0])], "1" in numbers)
    squares = Squares()
    print(squares[4], squares.get(5), squares)
    places = {Point(0, 0): "origin"}
    print(places[Point(0, 0)], Point(1, 0) in places)


def missing_keys():
    table = {"a": 1}
    for action in range(7):
        try:
            if action == 0:
                print(table["it's"])
            elif action == 1:
                print({(0, 0): 1}[action, 2])
            elif action == 2:
                print({Point(0, 0): 1}[Point(1, 2)])
            elif action == 3:
                del table[1.5]
            elif action == 4:
                {1}.remove(action)
            elif action == 5:
                set(range(0)).pop()
            else:
                dict(zip("", "")).popitem()
        except KeyError as error:
            print(error, repr(error))


def sets():
    evens, triples = set(range(0, 40, 2)), {n * 3 for n in range(12)}
    print(evens & triples, triples - evens, evens ^ triples, {100, 8, 33} | {64, -1}, set(), {(1, 2), (3, 4)} - {(1, 2)})
    print(evens.union([1], (99,)) > evens, evens.intersection(range(9), [4, 8]), evens.difference(range(30), [32]))
    print({1} <= {1}, {1} < {1}, evens.issuperset([2, 4]), {2}.issubset(range(3)), evens.isdisjoint(range(1, 9, 2)))
    small = {5, 1, 9}
    small.discard(7)
    small.update([2], range(3))
    small -= {0}
    small &= set(range(9))
    small ^= {2, 3}
    small |= {4}
    print(small, small.pop(), small.copy(), len(small))
    frozen = frozenset([3, 1, 2])
    groups = {frozen: "first", frozenset(): "empty"}
    print(frozen | {4}, {4} | frozen, groups, groups[frozenset((1, 2, 3))], {1, 2, 3} in {frozen}, frozen == {1, 2, 3})


dicts()
missing_keys()
sets()
