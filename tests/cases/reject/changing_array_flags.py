import numpy as np

values = np.ones(2)
try:
    values.flags.writeable = False  # error
except AttributeError:
    print("no such flag")
