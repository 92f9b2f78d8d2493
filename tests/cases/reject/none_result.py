def tidy(xs):
    return xs.sort()


def main():
    ordered = tidy([3, 1, 2])
    print(ordered[0])  # error


if __name__ == "__main__":
    main()
