"""Values that C++ could reach by reference, or evaluate in another order, behave as in Python."""

LOG = []
name = "a name that is too long to be stored inline"
counter = 0


class Node:
    def __init__(self, label, child=None):
        self.label = label
        self.child = child
        self.pair = (label, child)


def rename(old):
    global name
    name = "another name, also too long to be stored inline"
    return old + "!"


def drain(rows, row):
    rows.clear()
    rows.extend([[7] * 50 for _ in range(50)])
    return row


def detach(node, child):
    node.child = None
    node.pair = ("", None)
    return child.label


def bump():
    global counter
    counter += 1
    return counter


def note(value):
    LOG.append(value)
    return value


def held_across_writes():
    words = ["first word of some considerable length", "second"]
    first = words[0]
    words[0] = "changed"
    print(first, words)
    table = {"k": [1]}
    for key, row in list(table.items()):
        del table[key]
        print(key, row)
    root = Node("root", Node("middle", Node("leaf")))
    child = root.child
    root.child = None
    print(child.label)
    pair = Node("x", Node("y", Node("z"))).pair
    while pair[1] is not None:
        pair = pair[1].pair
        print(pair[0])
    rows = [[1], [2], [3]]
    for row in rows:
        rows[0] = rows[-1] = [9]
        print(row, end=" ")
    print()


def passed_to_writers():
    print(rename(name), name)
    rows = [[1, 2], [3]]
    print(drain(rows, rows[0]))
    root = Node("root", Node("only child"))
    print(detach(root, root.child))


def order():
    print(counter + bump() + counter, bump() * 10 + bump())
    xs = [1, 2, 3]
    print(xs[-1] + xs.pop() + xs[-1], (note(1), note(2))[1], [note(3), note(4)], LOG)
    xs[note(0)] = note(5)
    print(xs, LOG)
    x = 1
    print(x + (x := 5) + x)
    for attempt in range(2):
        stage = 0
        try:
            stage, y = 1, xs[attempt * 9]
            stage = 2
            print(y // attempt)
        except (IndexError, ZeroDivisionError) as error:
            print(stage, type(error).__name__)


def moved_values():
    text = "start"
    kept = []
    for i in range(3):
        before = text
        text += str(i)
        kept.append(before)
    row = [1]
    try:
        kept.append(text)
        print(row[5])
    except IndexError:
        print(text, kept)
    last = None
    for i in range(3):
        if last is not None:
            print(last, end=" ")
        last = [i]
    print(last)


class Late:
    def __init__(self, early):
        if early:
            self.value = 1
        self.check()
        self.value = 2

    def check(self):
        try:
            print(self.value)
        except AttributeError as error:
            print(error)


def read_setting():
    try:
        return setting
    except NameError as error:
        return str(error)


def closing(label):
    try:
        yield 1
        yield 2
    finally:
        print("closed", label)


def lifetimes(flag):
    for _ in closing("loop"):
        break
    print("after the loop")
    if flag:
        kept = closing("kept")
        next(kept)
    print("before the return")


def runaway(n):
    return runaway(n + 1)


held_across_writes()
passed_to_writers()
order()
moved_values()
Late(False)
Late(True)
print(read_setting())
setting = "set"
print(read_setting())
lifetimes(True)
try:
    runaway(0)
except RecursionError:
    print("too deep")
