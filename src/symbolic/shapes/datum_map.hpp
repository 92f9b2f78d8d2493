// A map from small numbers to data, whose copies share all that neither has changed. So a branch copies the state in
// constant time, and a join looks only at what the two paths did.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "symbolic/shapes/datum.hpp"

namespace dy2cpp::symbolic::shapes {

class DatumMap {
public:
    using Combine = std::function<Datum(const Datum&, const Datum&)>;

    /// Counts of bits, here and below, are multiples of 4.
    explicit DatumMap(int key_bits) : key_bits_(key_bits) {}

    Datum get(std::uint64_t key) const;
    void set(std::uint64_t key, Datum datum);
    /// Every key that differs from this one only in its low bits.
    void erase(std::uint64_t key, int low_bits = 0);
    /// Keeps the keys that `other` has too, and combines the data that differ. True if that changed anything.
    bool intersect(const DatumMap& other, const Combine& combine);

private:
    static constexpr int digit_bits = 4;
    /// A `Branch`, or a datum below the last digit.
    using Link = std::shared_ptr<const void>;
    using Branch = std::array<Link, std::size_t{1} << digit_bits>;

    const Link* find(std::uint64_t key, int low_bits) const;
    Link& own(std::uint64_t key, int low_bits);
    static Link intersection(const Link& first, const Link& second, int bits, const Combine& combine);

    int key_bits_;
    Link root_;
};

}  // namespace dy2cpp::symbolic::shapes
