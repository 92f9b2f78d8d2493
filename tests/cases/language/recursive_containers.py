"""Containers may hold themselves: tries of dicts, nested lists and JSON-like data."""


def insert(trie, word):
    node = trie
    for letter in word:
        node = node.setdefault(letter, {})
    node["$"] = {}


def words_in(node, prefix=""):
    for letter, child in node.items():
        if letter == "$":
            yield prefix
        else:
            yield from words_in(child, prefix + letter)


def flatten(nested):
    flat = []
    for item in nested:
        if isinstance(item, list):
            flat.extend(flatten(item))
        else:
            flat.append(item)
    return flat


def parse(tokens):
    token = tokens.pop(0)
    if token != "(":
        return int(token) if token.isdigit() else token
    items = []
    while tokens[0] != ")":
        items.append(parse(tokens))
    tokens.pop(0)
    return items


def dump(value):
    if value is None:
        return "null"
    if isinstance(value, dict):
        return "{" + ",".join(f'"{key}":{dump(item)}' for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(dump, value)) + "]"
    return repr(value)


def paths(depth, path=()):
    if depth == 0:
        return [path]
    return paths(depth - 1, path + (0,)) + paths(depth - 1, (*path, 1))


def main():
    trie = {}
    for word in ["tea", "ten", "to"]:
        insert(trie, word)
    print(trie, list(words_in(trie)))
    print(flatten([1, [2, [3, [4, []]]], 5]))
    tree = parse("( + 1 ( * 2 3 ) x )".split())
    print(tree, flatten(tree), tree == ["+", 1, ["*", 2, 3], "x"])
    document = {"name": "dy", "tags": ["a", 1.5, None, {"deep": [True]}], "size": 3}
    document["self"] = {"copy": document["tags"]}
    print(dump(document))
    print(paths(2))
    wrapped = []
    for _ in range(3):
        wrapped = [wrapped]
    print(wrapped)


if __name__ == "__main__":
    main()
