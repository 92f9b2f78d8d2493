// The symbolic layout predicates, against the answers of NumPy and PyTorch.
#include "symbolic/layout.hpp"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <unordered_map>

#include "symbolic/environment.hpp"

namespace dy2cpp::symbolic {
namespace {

struct Recorded {
    std::initializer_list<int> sizes;
    std::initializer_list<int> strides;
    const char* answers;
};

const Recorded layouts[] = {
#include "../recorded_layouts.inc"
};

constexpr std::array predicates{is_c_contiguous, is_f_contiguous, is_non_overlapping_and_dense,
                                is_channels_last_contiguous, has_channels_last_strides};

/// With this chance, each number of the layout becomes a symbol.
void check_layouts(double chance) {
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    for (const Recorded& recorded : layouts) {
        Pool pool;
        std::unordered_map<Value, Number> values;
        const auto hidden = [&](int number) {
            if (!std::bernoulli_distribution(chance)(random)) return pool.integer(number);
            return values.emplace(pool.symbol("s", Range::size()), Integer{number}).first->first;
        };
        Layout layout;
        for (const int size : recorded.sizes) layout.sizes.push_back(hidden(size));
        for (const int stride : recorded.strides) layout.strides.push_back(hidden(stride));
        for (std::size_t i = 0; i < predicates.size(); ++i) {
            CAPTURE(&recorded - layouts);
            CAPTURE(i);
            const bool expected = recorded.answers[i] == '1';
            const Value condition = predicates[i](pool, layout);
            CHECK(Environment().decide(condition) != (expected ? Answer::disproved : Answer::proved));
            // A condition that grew too large has a symbol of its own, and no value.
            if (condition.depends_on_data()) continue;
            CHECK(evaluate(condition, [&](Value symbol) { return values.at(symbol); }) == Number(expected));
            if (values.empty()) CHECK(condition.as_bool() == expected);
        }
    }
}

TEST_CASE("constant layouts fold to the answers of NumPy and PyTorch") { check_layouts(0); }

TEST_CASE("symbolic layouts have those answers for the recorded sizes") { check_layouts(0.25); }

TEST_CASE("the layouts of new arrays fold for every size") {
    Pool pool;
    std::vector<Value> sizes;
    for (const char* name : {"b", "h", "w", "c"}) sizes.push_back(pool.symbol(name, Range::size()));
    const Layout stored = c_layout(pool, sizes);
    Layout image;
    for (const std::size_t axis : {0U, 3U, 1U, 2U}) {
        image.sizes.push_back(stored.sizes[axis]);
        image.strides.push_back(stored.strides[axis]);
    }
    CHECK(is_c_contiguous(pool, stored).as_bool() == true);
    CHECK(is_f_contiguous(pool, fortran_layout(pool, sizes)).as_bool() == true);
    CHECK(is_channels_last_contiguous(pool, image).as_bool() == true);
    CHECK(is_non_overlapping_and_dense(pool, image).as_bool() == true);
    CHECK(Environment().decide(is_c_contiguous(pool, image)) == Answer::unknown);
}

}  // namespace
}  // namespace dy2cpp::symbolic
