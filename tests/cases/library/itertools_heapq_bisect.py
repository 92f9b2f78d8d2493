"""itertools, heapq and bisect."""

import bisect
import heapq
import itertools as it


class Job:
    def __init__(self, name):
        self.name = name


def streams():
    print(list(it.islice(it.count(1, 0.5), 1, 6, 2)), list(it.islice(it.cycle("ab"), 5)), list(it.repeat("x", 2)))
    print(list(it.chain([1], "ab", ())), list(it.chain.from_iterable([[1, 2], [3]])), list(it.compress("abc", [1, 0, 1])))
    print(list(it.accumulate([1, 2, 3])), list(it.accumulate([3, 1, 4], max, initial=2)), list(it.pairwise("abc")))
    print(list(it.takewhile(bool, [1, 0, 2])), list(it.dropwhile(bool, [1, 0, 2])), list(it.filterfalse(None, [1, 0])))
    print(list(it.starmap(divmod, [(7, 2), (9, 4)])), list(it.batched(range(5), 2)))
    first, second = it.tee(n * n for n in range(3))
    print(next(first), list(second), list(first), list(it.zip_longest("ab", [1], fillvalue=0.5)))
    print([(size, list(group)) for size, group in it.groupby(["a", "b", "cc", "d"], len)])


def combinatorics():
    print([letter * count for letter, count in it.product("ab", (1, 2))], list(it.product([0, 1], repeat=2)))
    for size in range(3):
        print(list(it.combinations("abc", size)), list(it.product(range(2), repeat=size)))
    print(list(it.permutations([1, 2, 3])), list(it.permutations("abc", 2)), list(it.product(*[[1, 2], [3]])))
    print(list(it.combinations_with_replacement("ab", 2)))


def heaps():
    heap = [9, 4, 7, 1, 8, 2]
    heapq.heapify(heap)
    print(heap, heapq.heappushpop(heap, 3), heapq.heapreplace(heap, 10), heapq.nlargest(2, heap))
    print(heapq.nsmallest(2, ["ccc", "a", "bb"], key=len), list(heapq.merge([1, 4], range(2, 5), (0,))))
    queue = []
    for serial, name in enumerate("xyz"):
        heapq.heappush(queue, (serial % 2, serial, Job(name)))
    print([heapq.heappop(queue)[2].name for _ in range(3)])
    words = ["a", "ccc"]
    bisect.insort(words, "bb", key=len)
    print(words, bisect.bisect(words, "bb"), bisect.bisect_left(range(100), 50, key=lambda n: n * n))


streams()
combinatorics()
heaps()
