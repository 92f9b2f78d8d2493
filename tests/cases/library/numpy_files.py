"""Arrays in .npy and text form, and damaged files."""
import io

import numpy as np

table = np.arange(6).reshape(2, 3).T / 4

binary = io.BytesIO()
np.save(binary, table)
content = binary.getvalue()
print(content[:130])
for data in (content, content[:-1], b"\x93NUMPX" + content[6:]):
    try:
        print(repr(np.load(io.BytesIO(data))))
    except ValueError as error:
        print(type(error).__name__)

text = io.StringIO()
np.savetxt(text, table, fmt="%.2f", delimiter=",", header="x,y")
print(text.getvalue())
lines = text.getvalue().splitlines()
print(np.loadtxt(lines, delimiter=",", unpack=True), np.loadtxt(lines, delimiter=",", usecols=1, skiprows=2))
print(np.loadtxt(["1 2", "", "3 4 # last"], dtype=int, ndmin=2))
try:
    np.loadtxt(["1 2", "3"])
except ValueError as error:
    print(type(error).__name__)
