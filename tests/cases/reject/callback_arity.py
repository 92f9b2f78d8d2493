def each(table, callback):
    for key, value in table.items():
        callback(key, value)  # error


def main():
    each({"a": 1}, lambda item: print(item))


if __name__ == "__main__":
    main()
