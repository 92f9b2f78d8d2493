// The generators behind numpy.random. They consume bits as NumPy's do, so that a seed gives the same numbers.
#pragma once

#include <cstdint>
#include <optional>

#include "dy/list.hpp"
#include "dy/object.hpp"

namespace dy {

class bit_source : public object {
public:
    // The 32-bit words that a SeedSequence makes. It raises ValueError for a negative number.
    static list<std::int64_t> seed_words(const list<std::int64_t>& entropy, const list<std::int64_t>& spawn_key,
                                         std::int64_t count);
    static std::int64_t system_entropy();

    static ref<bit_source> pcg64(const list<std::int64_t>& eight_words);
    // Without a seed, it takes one from the system.
    static ref<bit_source> legacy(std::optional<std::int64_t> seed);

    virtual bool is_legacy() const = 0;
    virtual ref<bit_source> copy() const = 0;

    virtual double uniform() = 0;
    virtual double normal() = 0;
    virtual double exponential() = 0;

    // Only a Generator draws in single precision.
    float uniform_single() { return static_cast<float>(next32() >> 8) * 0x1p-24f; }
    float normal_single();
    float exponential_single();

    // From `low` to `high` inclusive, for an integer type of `width` bits. Narrow types share one word between
    // several numbers, until drop_spare_bits().
    std::int64_t between(std::int64_t low, std::int64_t high, std::int64_t width);
    void drop_spare_bits() { spare_count_ = 0; }

    // From 0 to `high` inclusive, as shuffle() draws it.
    std::int64_t position(std::int64_t high);

protected:
    virtual std::uint64_t next64() = 0;
    virtual std::uint32_t next32() = 0;

private:
    std::uint64_t next(int width);
    std::uint64_t by_masking(std::uint64_t range, int width);
    std::uint64_t by_scaling(std::uint64_t range, int width);

    std::uint64_t spare_ = 0;
    int spare_count_ = 0;
};

}  // namespace dy
