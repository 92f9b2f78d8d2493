"""Dropping a generator runs its `finally` block, which may resize a list in the middle of a loop."""


def clear_at_exit(xs):
    try:
        yield 1
    finally:
        xs.clear()


def main():
    xs = [1, 2, 3]
    source = clear_at_exit(xs)
    next(source)
    try:
        for i in range(len(xs)):
            print(xs[i])
            source = clear_at_exit(xs)
    except IndexError as error:
        print(error)


main()
