"""Products, permutations and combinations. Their rows are fixed tuples where the length is a small constant."""

from dylib._iteration import map_tuple
from dylib.intrinsics import Any, Static, inline, is_constant, is_fixed_tuple, runtime_value, unrolled

_LONGEST_FIXED_ROW = 8


@inline
def _row_length(length: Any) -> int:
    if length < 0:
        raise ValueError("r must be non-negative")
    return length if is_constant(length) and length <= _LONGEST_FIXED_ROW else runtime_value(length.__index__())


@inline
def _pick(pool: Any, choices: list[int], length: int) -> Any:
    if not is_constant(length):
        return tuple([pool[choices[position]] for position in range(length)])
    row: Any = ()
    for position in unrolled(range(length)):
        row += (pool[choices[position]],)
    return row


def _roll(digits: list[int], limits: list[int]) -> bool:
    """Counts up like an odometer; False when it wraps round."""
    for position in range(len(digits) - 1, -1, -1):
        digits[position] += 1
        if digits[position] < limits[position]:
            return True
        digits[position] = 0
    return False


def _product(pools: Any) -> Any:
    limits = [len(pool) for pool in pools]
    digits = [0] * len(pools)
    has_more = 0 not in limits
    while has_more:
        if is_fixed_tuple(pools):
            row: Any = ()
            for pool in unrolled(pools):
                row += (pool[digits[len(row)]],)
            yield row
        else:
            yield tuple([pool[digits[position]] for position, pool in enumerate(pools)])
        has_more = _roll(digits, limits)


@inline
def product(*iterables: Any, repeat: int = 1) -> Any:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    return _product(map_tuple(list, iterables if repeat != 0 else ()) * _row_length(repeat))


def _next_combination(choices: list[int], size: int, gap: int) -> bool:
    """Steps to the next list of positions below `size` that rise by at least `gap`."""
    highest = size - 1
    for position in range(len(choices) - 1, -1, -1):
        if choices[position] < highest:
            choices[position] += 1
            for later in range(position + 1, len(choices)):
                choices[later] = choices[later - 1] + gap
            return True
        highest -= gap
    return False


def _combinations(pool: Any, length: Static[int], gap: int) -> Any:
    has_more = length == 0 or (length - 1) * gap < len(pool)
    choices = [position * gap for position in range(length if has_more else 0)]
    while has_more:
        yield _pick(pool, choices, length)
        has_more = _next_combination(choices, len(pool), gap)


@inline
def combinations(iterable: Any, r: int) -> Any:
    return _combinations(list(iterable), _row_length(r), 1)


@inline
def combinations_with_replacement(iterable: Any, r: int) -> Any:
    return _combinations(list(iterable), _row_length(r), 0)


def _reverse_from(order: list[int], low: int) -> None:
    high = len(order) - 1
    while low < high:
        order[low], order[high] = order[high], order[low]
        low += 1
        high -= 1


def _next_arrangement(order: list[int], length: int) -> bool:
    """Steps to the next order, lexicographically, that differs in its first `length` places."""
    _reverse_from(order, length)
    pivot = len(order) - 2
    while pivot >= 0 and order[pivot] > order[pivot + 1]:
        pivot -= 1
    if pivot < 0:
        return False
    successor = len(order) - 1
    while order[successor] < order[pivot]:
        successor -= 1
    order[pivot], order[successor] = order[successor], order[pivot]
    _reverse_from(order, pivot + 1)
    return True


def _permutations(pool: Any, length: Static[int]) -> Any:
    order = list(range(len(pool)))
    has_more = length <= len(pool)
    while has_more:
        yield _pick(pool, order, length)
        has_more = _next_arrangement(order, length)


@inline
def permutations(iterable: Any, r: Any = None) -> Any:
    pool = list(iterable)
    return _permutations(pool, len(pool) if r is None else _row_length(r))
