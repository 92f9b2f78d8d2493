def label(count):
    return "items: " + count  # error
