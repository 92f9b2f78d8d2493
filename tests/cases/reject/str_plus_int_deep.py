def label(prefix, n):
    return prefix + n  # error


def rows(items):
    for i, _ in enumerate(items):
        yield label("row ", i)


def main():
    print(list(rows([1.5, 2.5])))


if __name__ == "__main__":
    main()
