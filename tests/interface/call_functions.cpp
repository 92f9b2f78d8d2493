#include <cmath>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "check.hpp"
#include "functions.hpp"

using namespace functions;

namespace {

void defaults() {
    CHECK(rounded(1.1) == "x=1.00");
    CHECK(rounded(1.1, Mode_flipped(Mode::DOWN)) == "x=1.25");
    CHECK(std::string(rounded(1.1, Mode::UP, 0.5, 1, std::string("é"))) == "é=1.5");
    CHECK(padded({5}).size() == 3 && padded({5}, {1, 2})[2] == 2);
    CHECK(largest(1) == 1 && largest(1, {4, 2}) == 4);
    CHECK(conjugate({1, 2}) == std::tuple(std::complex<double>(1, -2), 2));
    CHECK(STEP() == 0.25);
}

void numbers() {
    static_assert(std::is_same_v<decltype(total({})), double>);
    CHECK(total({}) == 0 && total(std::vector<double>{1, 2.5}) == 3.5);
    const std::tuple<dy::list<double>, double> totals = running_totals({1.5, 2});
    CHECK(std::get<0>(totals)[0] == 0 && std::get<1>(totals) == 3.5);
    const dy::list<double> values{1};
    CHECK(pad_with_zero(values) == "[1.0, 0]" && values.size() == 2 && values[1] == 0);
    CHECK(length({{0, 0}, {3, 4}}) == 5);
    CHECK(fibonacci(80) == 23416728348467685);
    CHECK(throws<dy::IntegerOverflow>([] { fibonacci(100); }));
}

void unions() {
    CHECK(!span({}).has_value());
    const auto [low, high] = *span({3, 1, 2});
    CHECK(low == 1 && high == 3 && width(Span{1, 4}) == 3);
    CHECK(describe(1) == "2" && describe("a", "m", "long") == "Am!" && describe(1, std::nullopt) == "2");
    static_assert(std::is_same_v<decltype(parse("")), std::variant<std::int64_t, dy::str>>);
    CHECK(std::get<std::int64_t>(parse("12")) == 12 && std::get<dy::str>(parse("a")) == "a");
}

void containers() {
    CHECK(heaviest(std::map<std::string, double>{{"a", 1}, {"b", 2}, {"c", 3}}, std::set<std::string>{"a", "b"}) ==
          "b");
    CHECK(throws<dy::LookupError>([] { heaviest({{"a", 1}}, {"z"}); }));
    std::ostringstream text;
    for (const auto& [word, count] : count_words(std::string_view("b a b"))) text << word << count;
    CHECK(text.str() == "b2a1");
    const dy::dict<std::int64_t, dy::list<dy::str>> groups = by_length({"a", "bb", "c"});
    CHECK(groups.size() == 2 && groups[1][1] == "c");
    const dy::list<std::int64_t> items = nothing();
    append_to(items);
    append_to(items, 8);
    for (const std::int64_t n : countdown(2)) items.append(n);
    for (const std::int64_t n : evens(3)) items.append(n);
    CHECK(std::vector(items.begin(), items.end()) == std::vector<std::int64_t>{7, 8, 2, 1, 0, 2});
}

void callbacks() {
    CHECK(integrate([](double x) { return 2 * x; }, 0, 1) == 1);
    CHECK(std::abs(integrate(static_cast<double (*)(double)>(std::sin), 0, std::acos(-1.0), 1000) - 2) < 1e-5);
    std::string seen;
    const auto visit = [&](std::int64_t position, const dy::str& word) {
        if (word == "bad") throw dy::ValueError("bad");
        seen += std::to_string(position) + std::string(word);
    };
    CHECK(each_word("a bad c", visit) == 1 && seen == "0a2c");
    CHECK(each_word("bad d", visit, [](const dy::str& word) { return word.size() == 1; }) == 0 && seen == "0a2c1d");
    CHECK(std::abs(bisect([](double x) { return x * x - 9; }, 0, 10) - 3) < 1e-8);
    CHECK(bisect([](double x) { return x - 3; }, 0, 8, 5.0) == 0);
}

void overloads() {
    static_assert(std::is_same_v<decltype(twice(2)), std::int64_t>);
    CHECK(twice(2) == 4 && twice(0.25) == 0.5 && twice("ab") == "abab" && twice(true) == 2);
    CHECK(twice(dy::list<std::int64_t>{1}).size() == 2);
    CHECK(lookup({{"a", {1.5, 2.5}}}, {"a", 1}) == 2.5 && lookup({}, {"a", 1}) == -1 && lookup({}, {"a", 1}, 9) == 9);
}

}  // namespace

void call_functions() {
    defaults();
    numbers();
    unions();
    containers();
    callbacks();
    overloads();
}
