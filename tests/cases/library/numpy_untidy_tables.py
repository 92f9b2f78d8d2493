import io

import numpy as np


def strict(lines, delimiter):
    try:
        print(np.loadtxt(lines, delimiter=delimiter, ndmin=2).tolist())
    except (ValueError, TypeError) as error:
        print(type(error).__name__)


def loose(lines, delimiter):
    try:
        print(np.genfromtxt(lines, delimiter=delimiter, ndmin=2).tolist())
    except ValueError:
        print("ValueError")


for lines, delimiter in [
    (["1,2", " ", "3,4"], ","),
    (["1,2\r\n", "# note", "\r\n", "3,\xa04\r"], ","),
    (["1,2", " # note"], ","),
    (["1\t2\n", "\t\n"], "\t"),
    (["1 2 \n", " 3 4\n"], " "),
    (["1 2", " \t", "3 4 # note"], None),
    (["1 2\n3 4"], None),
    (["1_000"], None),
    (["\u0661"], None),
    (["1, 2"], ", "),
]:
    strict(lines, delimiter)
    loose(lines, delimiter)

try:
    np.loadtxt(["1 300"], np.uint8, ndmin=2)
except ValueError:
    print("too large")
print(np.loadtxt(["0 2 1"], bool, ndmin=2))
print(np.genfromtxt(["1.5 x 1e2"], np.int32, ndmin=2), np.genfromtxt(["1.5 2"], int, ndmin=2))

ragged = ["1 2", "3 4 5"]
print(np.loadtxt(ragged, usecols=(0, -1), ndmin=2), np.genfromtxt(ragged, usecols=(0, -1), ndmin=2))
print(np.loadtxt(ragged, skiprows=2, usecols=(0, 1)).shape, np.genfromtxt(ragged, skip_footer=2).shape)

blocks = io.StringIO("title\n1 2\n\n3 4\nnext\n5 6 7\n8 9\n")
print(np.loadtxt(blocks, skiprows=1, max_rows=2, ndmin=2), blocks.readline())
print(np.genfromtxt(blocks, max_rows=1, ndmin=2), blocks.read())
print(np.loadtxt(io.BytesIO(b"1\xa02\n"), ndmin=2))
