"""deque, defaultdict, Counter, OrderedDict and ChainMap."""

from collections import ChainMap, Counter, OrderedDict, defaultdict, deque


def deques():
    items = deque("abc")
    items.extendleft("xy")
    items.insert(2, "m")
    items.rotate(-2)
    items.remove("b")
    del items[1]
    items[0] = "z"
    print(items, items.index("c"), items.count("x"), "y" in items, list(reversed(items)), items.maxlen)
    window = deque(range(9), 3)
    window.appendleft(1)
    print(window, window + deque([5]), window * 2, window == deque([1, 6, 7]), window.copy().pop(), window.popleft())
    try:
        for item in window:
            window.append(item)
    except RuntimeError as error:
        print(error)


def dictionaries():
    nested = defaultdict(lambda: defaultdict(int))
    nested["a"]["b"] += 2
    groups = defaultdict(set, {0: {9}})
    groups[1].add(3)
    print(nested["a"], groups, groups.get(7), 7 in groups, groups.copy() == groups)
    recent = OrderedDict(a=1, b=2)
    recent["c"] = 3
    recent.move_to_end("a")
    recent.move_to_end("c", last=False)
    print(recent, recent.keys(), recent == OrderedDict(sorted(recent.items())), recent == dict(sorted(recent.items())))
    print(recent.popitem(last=False), recent.popitem(), OrderedDict())
    scopes = ChainMap({"x": 1}, {"x": 2, "y": 3}).new_child()
    scopes["y"] = 4
    print(scopes, scopes["x"], len(scopes), list(scopes.items()), scopes.parents["y"], scopes.get("z"))


def counters():
    left, right = Counter("mississippi"), Counter(s=1, m=3)
    print(left + right, left - right, left & right, left | right, left.total(), left.most_common(2), left >= right)
    right.subtract("ss")
    right.update({"q": 2})
    print(right, +right, -right, sorted(right.elements()), right["none"], Counter(n % 2 for n in range(5)), Counter())
    left -= right
    del left["absent"]
    print(left, left == Counter(left))


deques()
dictionaries()
counters()
