"""Each column of `zip(*rows)` keeps its type when it is unpacked."""

from typing import NamedTuple

import numpy as np


class Step(NamedTuple):
    state: int
    reward: float
    done: bool


def summarise(rows):
    states, rewards, done = map(np.array, zip(*rows))
    print(states, rewards, ~done, np.arange(5.0)[states])


summarise([(i, 0.5 * i, i > 1) for i in range(3)])
summarise([Step(i, 1.0, False) for i in range(2)])

pairs = [(3, "c"), (1, "a")]
numbers, letters = zip(*sorted(pairs))
print(np.array(numbers), "".join(letters))
keys, values = map(list, zip(*{"x": 1.5, "y": 2.5}.items(), strict=True))
print(keys, values)

logged = []
for i in range(2):
    logged.append((i, np.full(2, i / 2)))
steps, points = zip(*logged)
print(np.array(steps), np.stack(points))

for taken in range(3):
    columns = zip(*pairs)
    for _ in range(taken):
        next(columns)
    try:
        numbers, letters = columns
        print(numbers, letters, list(columns))
    except ValueError as error:
        print(error)

for rows in pairs, pairs[:0]:
    try:
        numbers, letters = zip(*rows)
        first, second, third = zip(*rows)
    except ValueError as error:
        print(error)
