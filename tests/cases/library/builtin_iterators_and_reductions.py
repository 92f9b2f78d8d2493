"""iter, next, zip, map, filter, enumerate, reversed, sum, min and max as values, outside a for header."""


class Squares:
    def __len__(self):
        return 4

    def __getitem__(self, index):
        if index >= 4:
            raise IndexError(index)
        return index * index


def iterators():
    letters = iter("abcde")
    print(list(zip(letters, letters)), next(letters, "end"), list(iter(Squares())), list(reversed(Squares())))
    rows = [[1, 2, 3], [4, 5, 6]]
    print(list(zip(*rows)), list(zip()), dict(enumerate("xy", 5)), list(map(max, rows[0], (3, 2, 1))))
    print(list(filter(None, [0, 2, None, 5])), list(filter(str.isupper, "aBcD")), list(map(int, "1 2".split())))
    stack = [0, 7, 8]
    print(list(iter(stack.pop, 0)), "".join(reversed("abc")), list(reversed((1, "a"))))
    position = iter(stack)
    print(next(position, None))
    stack.append(1)
    print(next(position, None))
    try:
        list(zip("ab", [1, 2], (1, 2, 3), strict=True))
    except ValueError as error:
        print(error)


def reductions():
    print(sum([0.1] * 10), sum([1e100, 1.0, -1e100]), sum([1, 0.1, 2, 0.2], 3), sum(x / 3 for x in range(0)))
    print(sum([True, True]), sum([[1], [2]], []), sum([1e308, 1e308]), sum(range(5), start=0.5), sum((1, 2.5)))
    print(min(3, 1.0, 1), max(1, 1.0), max("pear", "fig", key=len), min([], default=None), max(*[4, 9, 2]))
    ages = {"ada": 36, "bo": 7, "cy": 36}
    print(max(ages, key=ages.get), min(ages.items(), key=lambda entry: entry[1]), max(n % 5 for n in range(9)))
    print(any([]), all([]), any(n > 7 for n in ages.values()), all("ab"), len(ages), id(ages) == id(ages))
    try:
        max(n for n in ages.values() if n > 99)
    except ValueError as error:
        print(error)


iterators()
reductions()
