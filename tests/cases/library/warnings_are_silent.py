import warnings

warnings.filterwarnings("ignore", category=DeprecationWarning)


def scale(value):
    if value < 0:
        warnings.warn(f"{value} is negative", RuntimeWarning, stacklevel=2)
    return 2 * value


with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    print(scale(-1), [[1.5], []], {"a"}, [None, True])
