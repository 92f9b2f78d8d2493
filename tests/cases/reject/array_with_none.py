import numpy as np

print(np.array([1.0, None]))  # error
