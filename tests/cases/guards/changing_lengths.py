"""What is known of a length or an index ends wherever it may change."""


class Stack:
    def __init__(self, items):
        self.items = items
        self.size = len(items)

    def drop(self):
        self.items = self.items[:-1]


shared = [1, 2, 3, 4]


def through_alias(xs, ys):
    for i in range(len(xs)):
        print(xs[i], end=" ")
        ys.pop()


def through_call(xs):
    for i in range(len(shared)):
        xs[0] += shared[i]
        shorten()


def shorten():
    del shared[-1]


def through_field(xs):
    stack = Stack(xs)
    for i in range(len(stack.items)):
        xs[0] += stack.items[i]
        stack.drop()


def through_item(xs):
    rows = [xs, [0]]
    for i in range(len(rows[0])):
        rows[0][i] += 1
        rows[0] = rows[1]


def through_closure(xs):
    last = len(xs) - 1

    def move():
        nonlocal last
        last += 1

    if last >= 0:
        move()
        for _ in range(10):
            xs[last] += 1


def walk(xs):
    for i in range(len(xs)):
        yield xs[i]


def through_consumer(xs):
    for item in walk(xs):
        print(item, xs.pop(), end=" ")


def eat(xs):
    while xs:
        yield xs.pop()


def through_producer(xs):
    source = eat(xs)
    for i in range(len(xs)):
        print(xs[i], next(source), end=" ")


def through_handler(xs):
    index = 0
    for _ in range(10):
        if index < len(xs):
            try:
                index += 2
                xs[0] //= index - 4
                index -= 1
            except ZeroDivisionError:
                print(xs[index], end=" ")


def while_growing(xs):
    for i in range(len(xs)):
        xs.append(xs[i])
    for i in range(len(xs) + 1):
        xs[i] = i


def search(xs, wanted, slack):
    low, high = 0, len(xs) - 1 + slack
    while low <= high:
        middle = (low + high) // 2
        if xs[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    print(low, end=" ")


def backwards(xs, text, data):
    for i in range(len(xs), -7, -2):
        xs[i - 1] += ord(text[i]) + data[i] + tuple(xs)[i - 1]


def only_if_present(xs, stack, n):
    for i in range(n):
        if stack is not None:
            xs[i] = stack.items[i]


def signs(xs):
    for i in range(-2, 3):
        print(i // 2, i % 3, (i + 2) // 2, (i + 2) % 3, i >> 1, (100000 if i else 0) * 100000, end=" ")
        xs[i % len(xs)] += 6 // (1 - i)


def attempt(action):
    xs = [1, 2, 3, 4]
    try:
        action(xs)
    except (IndexError, ZeroDivisionError) as error:
        print(type(error).__name__, error, end=" ")
    print(xs)


attempt(lambda xs: through_alias(xs, xs))
attempt(lambda xs: through_alias(xs, xs.copy()))
for action in (through_call, through_field, through_item, through_closure, through_consumer, through_producer):
    attempt(action)
for action in (through_handler, while_growing, signs):
    attempt(action)
attempt(lambda xs: search(xs, 9, 0))
attempt(lambda xs: search(xs, 9, 1))
attempt(lambda xs: backwards(xs, "abcde", b"abcde"))
attempt(lambda xs: backwards(xs, "abcd", b"abcde"))
for stack in (None, Stack([7, 8]), Stack([5] * 9)):
    attempt(lambda xs: only_if_present(xs, stack, 4))
