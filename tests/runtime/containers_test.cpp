#include <doctest/doctest.h>

#include <algorithm>
#include <complex>
#include <deque>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "dy/core.hpp"
#include "dy/deque.hpp"

namespace {

using Int = std::int64_t;
using Ints = std::vector<Int>;

template <class Container>
Ints contents(const Container& items) {
    Ints result;
    for (const Int item : items) result.push_back(item);
    return result;
}

// Long enough to live on the heap, so that a sanitizer sees a wrong copy.
dy::str long_text(Int number) { return "a text that is not stored inline " + std::to_string(number); }

struct Trie : dy::dict<dy::str, Trie> {};
struct Tree : dy::list<Tree> {};

struct Residue : dy::object {
    explicit Residue(Int number) : value(number) {}
    static Int key_hash(const dy::ref<Residue>& self) { return self->value % 10; }
    static bool key_equals(const dy::ref<Residue>& a, const dy::ref<Residue>& b) { return key_hash(a) == key_hash(b); }
    Int value;
};

}  // namespace

TEST_CASE("a list is a handle with Python's indexes") {
    const dy::list<Int> items = Ints{1, 2, 3};
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy is what is tested
    const dy::list<Int> alias = items;
    alias.append(4);
    items.insert(-100, 0);
    items.set(-1, 9);
    CHECK(contents(alias) == Ints{0, 1, 2, 3, 9});
    CHECK(items.pop(1) == 1);
    CHECK(contents(items.slice({}, {}, -2)) == Ints{9, 2});
    CHECK(contents(items.slice(1, 3).repeated(2)) == Ints{2, 3, 2, 3});
    CHECK_THROWS_WITH_AS(items[4], "list index out of range", dy::IndexError);
    CHECK_THROWS_AS(items[INT64_MIN], dy::IndexError);
    CHECK_THROWS_AS(items.repeated(INT64_MAX), dy::MemoryError);
}

TEST_CASE("slices of a list are replaced and removed") {
    const dy::list<dy::str> items;
    for (Int i = 0; i < 10; ++i) items.append(long_text(i));
    items.erase(dy::clamp_slice(10, 8, {}, -3));
    items.replace(dy::clamp_slice(7, 1, 3), {long_text(20), long_text(21), long_text(22)});
    items.erase(dy::clamp_slice(8, 4, 6));
    const Ints expected{0, 20, 21, 22, 7, 9};
    REQUIRE(items.size() == 6);
    for (Int i = 0; i < 6; ++i) CHECK(items[i] == long_text(expected[static_cast<std::size_t>(i)]));
    CHECK_THROWS_AS(items.replace(dy::clamp_slice(6, {}, {}, 2), {}), dy::ValueError);
}

TEST_CASE("containers may be recursive, or never filled") {
    const Trie root;
    root.set("a", Trie());
    root["a"].set("b", Trie());
    CHECK(root["a"].contains("b"));
    CHECK(dy::list<Tree>::of(Tree()).size() == 1);
    CHECK_FALSE(dy::dict<dy::never, dy::never>().contains(Int{1}));
    CHECK_FALSE(dy::set<dy::never>().contains(dy::str("a")));
}

TEST_CASE("sorting is stable and keeps every item when a comparison throws") {
    std::mt19937 random(1);
    using Pair = std::pair<Int, Int>;
    const auto by_first = [](const Pair& a, const Pair& b) { return a.first < b.first; };
    for (const Int count : {0, 1, 2, 63, 64, 65, 1000, 5000}) {
        std::vector<Pair> expected;
        Ints numbers;
        for (Int i = 0; i < count; ++i) {
            expected.emplace_back(random() % 50, i);
            numbers.push_back(static_cast<Int>(random() * random() * 4));
        }
        const dy::list<Pair> items = expected;
        std::stable_sort(expected.begin(), expected.end(), by_first);
        dy::sort(items, by_first);
        CHECK(std::equal(items.begin(), items.end(), expected.begin(), expected.end()));

        const dy::list<Int> interrupted = numbers;
        Int budget = count * 5;
        const auto impatient = [&](Int a, Int b) { return --budget < 0 ? throw dy::TypeError() : a < b; };
        if (count >= 1000) CHECK_THROWS_AS(dy::sort(interrupted, impatient), dy::TypeError);
        dy::sort(interrupted);
        std::sort(numbers.begin(), numbers.end());
        CHECK(contents(interrupted) == numbers);
    }
}

TEST_CASE("a dict keeps its order through removals and moves") {
    std::mt19937 random(2);
    const dy::dict<Int, dy::str> table;
    Ints order;
    for (int turn = 0; turn < 5000; ++turn) {
        const auto key = static_cast<Int>(random() % 100) << 20;
        const auto place = std::find(order.begin(), order.end(), key);
        REQUIRE(table.contains(key) == (place != order.end()));
        if (place == order.end()) {
            table.set(key, long_text(key));
            order.push_back(key);
            continue;
        }
        order.erase(place);
        if (const auto action = random() % 3; action == 0) {
            REQUIRE(table.remove_at(table.find(key)) == long_text(key));
        } else {
            table.move_to_end(table.find(key), action == 1);
            order.insert(action == 1 ? order.end() : order.begin(), key);
        }
    }
    Ints seen;
    for (const auto& entry : table.copy()) seen.push_back(entry.first);
    CHECK(seen == order);
}

TEST_CASE("a loop notices that its dict or set grew") {
    const dy::dict<dy::str, Int> table = std::map<std::string, int>{{"a", 1}};
    const dy::dict_cursor entries(table);
    REQUIRE(entries.advance());
    table.set("b", 2);
    CHECK_THROWS_AS(entries.advance(), dy::RuntimeError);
    CHECK_THROWS_WITH_AS(table["c"], "'c'", dy::KeyError);

    const dy::set<Int> members{1};
    const dy::set_cursor<Int> cursor(members);
    members.add(2);
    CHECK_THROWS_AS(cursor.advance(), dy::RuntimeError);
}

TEST_CASE("keys are equal across types") {
    using Mixed = std::variant<dy::none_t, Int, dy::str, std::tuple<Int, double>>;
    const dy::set<Mixed> members{dy::none, Int{1}, dy::str("a"), std::tuple{Int{2}, 3.0}, Int{1} << 62};
    CHECK(members.contains(1.0));
    CHECK(members.contains(true));
    CHECK(members.contains(std::complex<float>(1, 0)));
    CHECK(members.contains(4611686018427387904.0));
    CHECK(members.contains(std::optional<Int>()));
    CHECK(members.contains(dy::tuple<Int>{2, 3}));
    CHECK_FALSE(members.contains(1.5));
    CHECK_FALSE(dy::set<Int>{-1}.contains(UINT64_MAX));
    CHECK_THROWS_AS(members.contains(dy::list<Int>()), dy::TypeError);
    CHECK(dy::set<dy::frozenset<Int>>{dy::frozenset<Int>{1, 9}}.contains(dy::frozenset<double>{9.0, 1.0}));
    CHECK(dy::set<dy::ref<Residue>>{dy::make<Residue>(3), dy::make<Residue>(13), nullptr}.size() == 2);
}

TEST_CASE("a set of ints has CPython's order") {
    const dy::set<Int> members;
    for (const Int item : {100, 8, -1, 64, 33, 1, 1024, -7, 17}) members.add(item);
    CHECK(contents(members) == Ints{64, 33, 1, 1024, 100, 8, 17, -7, -1});
}

TEST_CASE("a set agrees with std::set") {
    std::mt19937 random(3);
    const dy::set<Int> members;
    std::set<Int> expected;
    for (int turn = 0; turn < 20000; ++turn) {
        const auto item = static_cast<Int>(random() % 300) * 64 - 5000;
        if (random() % 2) {
            members.add(item);
            expected.insert(item);
        } else {
            REQUIRE(members.discard(item) == (expected.erase(item) == 1));
        }
    }
    const dy::set<Int> copy = members.copy();
    while (!copy.empty()) CHECK(expected.erase(copy.pop()) == 1);
    CHECK(expected.empty());
}

TEST_CASE("a deque agrees with std::deque") {
    std::mt19937 random(4);
    const dy::deque<Int> items;
    std::deque<Int> expected;
    for (Int turn = 0; turn < 500; ++turn) {
        turn % 3 ? items.append(turn) : items.appendleft(turn);
        turn % 3 ? expected.push_back(turn) : expected.push_front(turn);
        const auto count = static_cast<Int>(random() % expected.size());
        items.rotate(-count);
        std::rotate(expected.begin(), expected.begin() + count, expected.end());
        if (turn % 5 == 0) {
            REQUIRE(items.popleft() == expected.front());
            expected.pop_front();
        }
    }
    CHECK(contents(items) == contents(expected));
}

TEST_CASE("a fixed tuple is indexed at run time") {
    const std::tuple<dy::str, dy::str, dy::str> letters{"a", "b", "c"};
    CHECK(dy::item_at(letters, 1) == "b");
    CHECK(dy::item_at(letters, -1) == "c");
    CHECK_THROWS_AS(dy::item_at(letters, 3), dy::IndexError);
}

TEST_CASE("a range is counted without overflow") {
    CHECK(dy::trip_count(INT64_MIN, INT64_MAX, INT64_MAX) == 3);
    CHECK(dy::range_last(INT64_MAX, INT64_MIN, INT64_MIN) == -1);
    CHECK(dy::range_at(INT64_MIN, INT64_MAX, 1, -1) == INT64_MAX - 1);
    CHECK_THROWS_AS(dy::range_length(INT64_MIN, INT64_MAX, 1), dy::OverflowError);
}
