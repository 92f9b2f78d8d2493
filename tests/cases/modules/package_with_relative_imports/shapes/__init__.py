print("loading", __name__)
NAMES = []
