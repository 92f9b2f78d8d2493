"""Lists, tuples and ranges: every method, slices, comparisons and their errors."""


class Loud:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        print("==", self.value, other.value, end="; ")
        return self.value == other.value

    def __lt__(self, other):
        print("<", self.value, other.value, end="; ")
        return self.value < other.value

    def __repr__(self):
        return f"Loud({self.value})"


class Stack(list):
    def __init__(self, items, name):
        super().__init__(items)
        self.name = name

    def top(self):
        return self[-1]


def changes():
    items = list(range(10))
    items.insert(-2, 50)
    items.extend(items)
    print(items.pop(), items.pop(3), items.index(50), items.index(50, 9), items.count(50), items)
    del items[::3], items[-1]
    items[1:4] = (n * n for n in range(5))
    items[::-4] = "x".count("x"), 2, 3, 4
    items.remove(50)
    items.reverse()
    print(items, items[2:-2], items[::-3], items[100:], 4 in items, "4" in items)
    alias = items
    items *= 0
    items += range(3)
    print(alias, 2 * alias + [0.5], alias.copy() is alias, list("añ"), list())
    stack = Stack("abc", "letters")
    stack.append("d")
    print(stack, stack.top(), stack.name, len(stack), stack == list("abcd"), isinstance(stack, list))
    nested = [1]
    nested.append(nested)
    print(nested)
    nested.clear()


def errors():
    items = [1, 2]
    for action in range(8):
        try:
            if action == 0:
                print(items[2])
            elif action == 1:
                items[-3] = 0
            elif action == 2:
                items.remove(7)
            elif action == 3:
                items.index(7)
            elif action == 4:
                items[::2] = [1, 2]
            elif action == 5:
                items.pop(5)
            elif action == 6:
                print((1, 2)[action])
            else:
                print(range(3)[action])
        except (IndexError, ValueError) as error:
            print(repr(error))


def ordering():
    print([1, 2] < [1, 2, 0], [2] >= [1, 9], [1, 2] == [1.0, 2], [1] != (1,), (1, "b") > (1, "a"), () < (0,))
    print((1, None) < (2, None), tuple([1, 2]) == (1, 2), (1, 2) == (1, 2, 3))
    one = Loud(1)
    print(one in [Loud(0), one], [one] == [one])
    print(sorted([Loud(3), Loud(1), Loud(2), Loud(5), Loud(4)]))
    words = "the quick brown fox jumps over a lazy dog".split()
    print(sorted(words, key=len, reverse=True), sorted(words)[:3])
    numbers = [n * 7919 % 1009 - 500 for n in range(1000)]
    print(sorted(numbers)[::200], sorted(numbers, key=lambda n: n % 3)[::200], sorted([2.5, -1, True]))


def tuples():
    mixed = (1, "two", 3.0)
    built = tuple(n * n for n in range(5))
    print([mixed[n] for n in (-1, 1)], mixed.index("two"), mixed.count(3), "two" in mixed, (1,), ())
    print(built + (7,), built[1:] * 2, built[::-2], built.index(9), hash(built[:2]) == hash((0, 1)), tuple(mixed))


def ranges():
    span = range(20, -5, -3)
    print(span, len(span), span[2], span[-1], span[1:5:2], list(reversed(span)), 11 in span, 12 in span, 11.0 in span)
    print(span.index(8), span.count(8), range(0) == range(5, 2), range(1, 2, 5) == range(1, 3, 7), bool(range(3, 3)))
    print(span.start, span.stop, span.step, range(4), isinstance(span, range), next(iter(span)))


changes()
errors()
ordering()
tuples()
ranges()
