// Integers in a range, without bias.
#include <bit>

#include "dy/bit_source.hpp"

namespace dy {

namespace {

__extension__ using uint128 = unsigned __int128;

std::uint64_t low_bits(int count) { return count == 0 ? 0 : UINT64_MAX >> (64 - count); }

}  // namespace

std::uint64_t bit_source::next(int width) {
    if (width >= 32) return width == 64 ? next64() : next32();
    if (spare_count_ == 0) {
        spare_ = next32();
        spare_count_ = 32;
    }
    spare_count_ -= width;
    return std::exchange(spare_, spare_ >> width) & low_bits(width);
}

std::uint64_t bit_source::by_masking(std::uint64_t range, int width) {
    const std::uint64_t mask = low_bits(64 - std::countl_zero(range));
    while (true) {
        if (const std::uint64_t value = next(width) & mask; value <= range) return value;
    }
}

// Lemire's method: the high half of a product, unless the low half falls in the uneven remainder.
std::uint64_t bit_source::by_scaling(std::uint64_t range, int width) {
    const std::uint64_t largest = low_bits(width);
    if (range == largest) return next(width);
    while (true) {
        const uint128 product = uint128{next(width)} * (range + 1);
        const std::uint64_t low = static_cast<std::uint64_t>(product) & largest;
        if (low > range || low >= (largest - range) % (range + 1)) return static_cast<std::uint64_t>(product >> width);
    }
}

std::int64_t bit_source::between(std::int64_t low, std::int64_t high, std::int64_t width) {
    const std::uint64_t range = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    if (range == 0) return low;
    const int used = width == 64 && range <= UINT32_MAX ? 32 : static_cast<int>(width);
    const std::uint64_t offset = is_legacy() ? by_masking(range, used) : by_scaling(range, used);
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
}

std::int64_t bit_source::position(std::int64_t high) {
    if (high == 0) return 0;
    return static_cast<std::int64_t>(by_masking(static_cast<std::uint64_t>(high), high <= UINT32_MAX ? 32 : 64));
}

}  // namespace dy
