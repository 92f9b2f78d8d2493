import os

try:
    os.environ["MODE"] = "fast"  # error
except TypeError:
    print("not a string")
