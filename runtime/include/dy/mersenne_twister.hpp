// The generator behind Python's random module.
#pragma once

#include <cstddef>
#include <cstdint>

#include "dy/bytes.hpp"
#include "dy/list.hpp"
#include "dy/object.hpp"

namespace dy {

/// MT19937, seeded and read as CPython does, so that the same seed gives the same numbers.
class mersenne_twister : public object {
public:
    void seed_from_system();
    void seed_from_int(std::int64_t value);
    void seed_from_float(double value);
    void seed_from_bytes(const bytes& content);

    double random() {
        const std::uint64_t high = next() >> 5, low = next() >> 6;
        return static_cast<double>(static_cast<std::int64_t>(high << 26 | low)) * 0x1p-53;
    }
    std::int64_t bits(std::int64_t count);
    /// Uniform in [0, limit), for a positive limit.
    std::int64_t below(std::int64_t limit);

    /// The words, and then the position in them.
    list<std::int64_t> state() const;
    void set_state(const list<std::int64_t>& state);

private:
    static constexpr std::size_t size = 624;

    std::uint32_t next() {
        if (position_ >= size) refill();
        std::uint32_t word = words_[position_++];
        word ^= word >> 11;
        word ^= word << 7 & 0x9d2c5680;
        word ^= word << 15 & 0xefc60000;
        return word ^ word >> 18;
    }
    void refill();
    void seed_from_key(byte_view little_endian);

    std::uint32_t words_[size] = {};
    std::size_t position_ = size;
};

}  // namespace dy
