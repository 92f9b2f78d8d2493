print("loading", __name__)
factor = 1
calls = 0


def scale(x):
    global calls
    calls += 1
    return x * factor
