"""Each public function looks as if its shapes might clash, and runs under NumPy for n = m = 1."""

import enum

import numpy as np

THREE = np.ones(3)
FOUR = np.ones(4)


def sizes_of_zero_and_one(n: int, m: int) -> None:
    x = np.ones(n)
    x + np.ones(n + 1)
    x[1:] + x
    np.ones((n, 3)) + np.ones((3, m))


def _add_if(a, b, fits):
    return a + b if fits else a


def guarded_by_the_shapes(n: int, m: int) -> None:
    _add_if(THREE, FOUR, THREE.shape == FOUR.shape)
    _add_if(THREE, FOUR, len(THREE) >= FOUR.size)
    _add_if(THREE, FOUR, THREE.shape in [(4,), (1,)])


def guarded_by_what_is_opaque(n: int, m: int) -> None:
    _add_if(THREE, FOUR, np.array_equal(THREE.shape, FOUR.shape))
    _add_if(THREE, FOUR, str(THREE.shape) == str(FOUR.shape))
    _add_if(THREE, FOUR, len({len(THREE), len(FOUR)}) == 1)
    for a in [THREE, THREE]:
        if str(a.shape) != "(4,)":
            continue
        a + FOUR


def guarded_by_an_early_exit(n: int, m: int) -> None:
    if all(a == b for a, b in zip(THREE.shape, FOUR.shape, strict=True)):
        THREE + FOUR
    if {len(THREE)} != {len(FOUR)}:
        return
    THREE + FOUR


class _Side(enum.Enum):
    LEFT = 1
    RIGHT = 2


def _apply(matrix, x, side):
    return matrix @ x if side in ("left", _Side.LEFT) else x @ matrix


def chosen_by_a_mode(n: int, m: int) -> None:
    matrix = np.ones((3, 4))
    _apply(matrix, FOUR, "left")
    _apply(matrix, THREE, "right")
    _apply(matrix, FOUR, "LEFT".lower() if n else "left")
    _apply(matrix, THREE, _Side.RIGHT)


class _MismatchError(KeyError):
    pass


def _checked_sum(a, b):
    if repr(a.shape) != repr(b.shape):
        raise _MismatchError
    return a + b


def handled(n: int, m: int) -> None:
    try:
        THREE + FOUR
    except (TypeError, ValueError):
        pass
    try:
        _checked_sum(THREE, FOUR)
    except _MismatchError:
        pass
    try:
        np.linalg.inv(np.ones((2, 3)))
    except np.linalg.LinAlgError:
        pass
    try:
        print(1 // n)
    except ZeroDivisionError:
        THREE + FOUR


class _Holder:
    def __init__(self, values):
        self.values = values


def _grow_all(holders):
    for holder in holders.values():
        holder.values = FOUR


def changed_through_an_alias(n: int, m: int) -> None:
    holder = _Holder(THREE)
    _grow_all({n: holder})
    holder.values + FOUR
    arrays = [THREE]
    {n: arrays}[m][0] = FOUR
    arrays[0] + FOUR
    arrays = [THREE, FOUR]
    arrays.sort(key=lambda a: -len(a))
    arrays[0] + FOUR
    table = {"x": THREE}
    table["X".lower() if n else "y"] = FOUR
    table["x"] + FOUR
    table = {"x": THREE}
    table.update(x=FOUR)
    table["x"] + FOUR


def _growing(holder):
    yield 0
    holder.values = FOUR
    yield 1


def changed_by_a_generator(n: int, m: int) -> None:
    holder = _Holder(THREE)
    steps = _growing(holder)
    next(steps)
    holder.values = THREE
    next(steps)
    holder.values + FOUR


def changed_by_a_closure(n: int, m: int) -> None:
    x = THREE

    def grow():
        nonlocal x
        x = FOUR

    grow()
    x + FOUR


def _grow(holder, depth):
    if depth > 0:
        _grow(holder, depth - 1)
    else:
        holder.values = FOUR


def changed_by_recursion(n: int, m: int) -> None:
    holder = _Holder(THREE)
    _grow(holder, 5)
    holder.values + FOUR


def changed_by_an_earlier_turn(n: int, m: int) -> None:
    x = THREE
    for i in range(n + 2):
        if i > 0:
            x + FOUR
        x = FOUR
    x = np.zeros(0)
    for _ in range(4 * n):
        x = np.append(x, 1.0)
    x @ FOUR


def changed_before_a_raise(n: int, m: int) -> None:
    x = THREE
    try:
        x = FOUR
        print(1 // (n - m))
        x = THREE
    except ZeroDivisionError:
        pass
    x + FOUR


def loops_that_never_run(n: int, m: int) -> None:
    for _ in range(0):
        THREE + FOUR
    for _ in THREE[3:]:
        THREE + FOUR


def one_member_of_a_union(n: int, m: int) -> None:
    x = THREE if n > 1 else np.ones((3, 4))
    x + FOUR
    y = THREE if n > 1 else 2.0
    y * FOUR


def sizes_from_data(n: int, m: int) -> None:
    x = np.arange(6)
    x[x > 2] + THREE
    x[x > 1] + FOUR
    np.unique(x // 2) @ THREE
