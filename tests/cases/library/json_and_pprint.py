"""json and pprint follow nested values of any type."""

import json
import timeit
from pprint import pformat, pprint

record = {"name": "é😀\n", "sizes": [1, 2.5], "pair": (True, None), "empty": {}}
print(json.dumps(record), json.dumps({2: "b", 1: "a"}, sort_keys=True, separators=(",", ":")))
print(json.dumps([record["sizes"], {3}], indent=2, default=sorted), json.dumps("é", ensure_ascii=False))

loaded = json.loads(json.dumps(record))
print(loaded, loaded["sizes"][1] * 2, len(loaded["name"]), [key.upper() for key in loaded])
for text in ["-1.5e3", ' [[], {"a": [null]}] ', "[1,]", '{"a" 1}', '"\\x"', "1 2"]:
    try:
        print(json.loads(text))
    except json.JSONDecodeError as error:
        print(error, error.pos)

pprint({"b": [list(range(12))] * 2, "a": ("one two three four five six seven eight", {1, 2})}, width=36)
pprint(list(range(30)), compact=True, width=40, indent=2)
print(pformat([[1, [2]], (3,)], depth=2), timeit.timeit(lambda: len(record), number=3) >= 0)
