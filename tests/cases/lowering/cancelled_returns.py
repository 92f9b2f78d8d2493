"""A return that `finally` or `__exit__` cancels leaves no trace, and one that they let through keeps its value."""


class Manager:
    def __init__(self, label, swallows=False, fails=False):
        self.label, self.swallows, self.fails = label, swallows, fails

    def __enter__(self):
        print("  enter", self.label)
        return [1, 2, 3]

    def __exit__(self, kind, error, traceback):
        print("  exit", self.label, error)
        if self.fails:
            raise KeyError(self.label)
        return self.swallows


def by_continue():
    for row in range(2):
        for column in range(2):
            try:
                return 1
            finally:
                continue
        print("  row", row, column)
    return 2


def by_exception():
    for row in range(2):
        for column in range(2):
            try:
                try:
                    return 1
                finally:
                    raise KeyError(column)
            except KeyError as error:
                print("  caught", error)
        print("  row", row)
    return 2


def by_manager():
    for row in range(2):
        with Manager("outer", swallows=True), Manager("inner", fails=True):
            return 1
        print("  row", row)
    return 2


def inner_return_cancelled(limit):
    try:
        return 1
    finally:
        for n in range(2):
            if n == limit:
                return 2
        try:
            try:
                return 3
            finally:
                raise KeyError("inner")
        except KeyError:
            print("  still returning")


def target_fails():
    with Manager("target", swallows=True) as (a, b):
        return a + b
    return 0


def main():
    print(by_continue())
    print(by_exception())
    print(by_manager())
    print(inner_return_cancelled(1), inner_return_cancelled(5))
    print(target_fails())


if __name__ == "__main__":
    main()
