import numpy as np


class Point:
    pass


print(np.array([Point()]))  # error
