"""A loop calls iter() and next() exactly when `for` does, and closes a generator as soon as it is left."""


def numbers(label, count):
    try:
        for n in range(count):
            print("  next", label, n)
            yield n
    finally:
        print("  closed", label)


class Noisy:
    def __init__(self, label):
        self.label = label

    def __iter__(self):
        print("  iter", self.label)
        return numbers(self.label, 2)


def noted(value):
    print("  evaluated", value)
    return value


def draining(items):
    while items:
        yield items.pop()


def first_odd():
    for n in numbers("returned", 5):
        if n % 2:
            return noted(n)
    return -1


def main():
    for n in numbers("broken", 3):
        break
    print("after break", n)
    print("after return", first_odd())
    try:
        for n in numbers("raised", 3):
            raise KeyError(n)
    except KeyError:
        print("handler")
    for a, b in zip(numbers("long", 3), numbers("short", 1)):
        print(a, b)
    else:
        print("else")
    for a, b in zip(Noisy("left"), range(noted(1)), strict=noted(False)):
        print(a, b)
    for i, a in enumerate(Noisy("counted"), noted(True)):
        print(i, a)
    for a, (i, b) in zip(Noisy("outer"), enumerate(Noisy("inner"))):
        print(a, i, b)
    shared = iter([1, 2, 3, 4, 5])
    for a, b in zip(shared, shared):
        print(a, b)
    items = [1, 2, 3]
    for a, b in zip(items, draining(items)):
        print(a, b, items)
    items = [1, 2, 3, 4]
    for a in reversed(items):
        del items[:2]
        print(a, items)
    try:
        for a, b, c in zip(numbers("one", 1), "x", numbers("three", 2), strict=True):
            print(a, b, c)
    except ValueError as error:
        print(error)


if __name__ == "__main__":
    main()
