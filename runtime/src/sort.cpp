#include "dy/sort.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "dy/exception.hpp"

namespace dy {
namespace {

constexpr int digit_bits = 11;
constexpr std::size_t digit_values = std::size_t{1} << digit_bits;

// Least significant digit first, over the bits in which the items differ from the smallest.
void radix_sort(const list<std::int64_t>& items) {
    const auto [lowest, highest] = std::minmax_element(items.begin(), items.end());
    const auto base = static_cast<std::uint64_t>(*lowest);
    const auto bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(*highest) - base));
    const list<std::int64_t> spare = items.copy();
    for (int shift = 0; shift < bits; shift += digit_bits) {
        const auto digit = [&](std::int64_t item) {
            return (static_cast<std::uint64_t>(item) - base) >> shift & (digit_values - 1);
        };
        std::array<std::size_t, digit_values> starts{};
        for (const std::int64_t item : items) ++starts[digit(item)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        std::int64_t* sorted = spare.data();
        for (const std::int64_t item : items) sorted[starts[digit(item)]++] = item;
        items.swap_contents(spare);
    }
}

}  // namespace

void detail::raise_modified_during_sort() { throw ValueError("list modified during sort"); }

void sort(const list<std::int64_t>& items) {
    if (std::is_sorted(items.begin(), items.end())) return;
    if (items.size() < 512) return std::sort(items.begin(), items.end());
    radix_sort(items);
}

}  // namespace dy
