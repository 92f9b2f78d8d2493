"""The methods of str, bytes and bytearray, with their optional arguments."""


def searching(text, part, start, end):
    print(text.find(part), text.find(part, start), text.rfind(part, start, end), text.count(part, None, end))
    print(text.index(part), text.rindex(part), part in text, text.startswith(part, start), text.endswith((part, text)))


def cutting(text, part):
    print(text.split(), text.split(part), text.split(maxsplit=1), text.rsplit(part, 1), text.splitlines(keepends=True))
    print(text.partition(part), text.rpartition(part), [text.strip(), text.lstrip(part), text.rstrip()])
    print([text.removeprefix(part), text.removesuffix(part), text.replace(part, part * 2, 1), text[1:-1], text[::-2]])
    print([part.center(6), part.ljust(4, part[:1]), part.rjust(3), part.zfill(4), text.expandtabs(3), 2 * part + text])
    print([text.lower(), text.upper(), text.title(), text.capitalize(), text.swapcase(), part.join([text, text])])
    print(text.isalnum(), part.isalpha(), text.isascii(), part.isdigit(), text.isspace(), part.islower(), text.istitle())
    print(text[0], text[-1], len(text), list(part), list(reversed(part)), text < part, text == part, bool(text))


def only_str(text):
    print(text.casefold(), text.isdecimal(), text.isnumeric(), text.isidentifier(), text.isprintable(), ascii(text))
    print(text.translate(str.maketrans("ab", "xy", "c")), text.translate(str.maketrans({"a": "AA", "é": None})))
    print("-".join(c.upper() for c in text), chr(ord(text[0]) + 1), text.startswith(tuple(text)), str(text.encode(), "utf-8"))
    for encoding in ["utf-8", "ascii", "latin-1", "utf-16"]:
        data = text.encode(encoding, errors="backslashreplace")
        print(data, data.decode(encoding))


def mutation(data):
    alias = data
    data.append(33)
    data.extend([1, 2])
    data += b"xyz"
    data.insert(0, 65)
    data[1] = 66
    data[2:4] = b"..."
    del data[::3]
    del data[0]
    data.remove(120) if 120 in data else data.reverse()
    print(data.pop(), alias, alias is data, data.copy() is data, bytes(data).hex(":", 2), data == bytes(data))
    data *= 2
    print(alias, bytearray(2), bytes(range(3)), bytes.fromhex("00 ff"), bytearray.fromhex("41"), bytes("é", "utf-8"))
    print(data.translate(bytes.maketrans(b".", b"!"), b"z"), ord(b"a"), b"ab" in {b"ab": 1}, data.find(46))


def main():
    for text, part in [(" ab\tAb ab\n c", "ab"), ("é ΟΔΟΣ é\u2028ßé", "é")]:
        searching(text, part, 2, -1)
        cutting(text, part)
        searching(text.encode(), part.encode(), 1, None)
        cutting(text.encode(), part.encode())
    cutting(bytearray(b"a,b c"), b",")
    only_str("abcé€")
    mutation(bytearray(b"hello"))
    grown = ""
    for i in range(12):
        before = grown
        grown += str(i) if i != 9 else "ü"
    print(before, grown)
    try:
        print(",".join(["a", None]))
    except TypeError as error:
        print(error)
    print(slice(2), slice(1, None, -1).indices(5), "abcdef"[slice(1, 4)], slice(1, 2) == slice(1, 2))


main()
