// np.random.RandomState: the Mersenne Twister, with Marsaglia's polar method for normal numbers.
#include <cmath>
#include <random>

#include "dy/bit_source.hpp"
#include "dy/exception.hpp"

namespace dy {

namespace {

class legacy_source final : public bit_source {
public:
    explicit legacy_source(std::uint32_t seed) : engine_(seed) {}

    bool is_legacy() const override { return true; }
    ref<bit_source> copy() const override { return make<legacy_source>(*this); }

    double uniform() override {
        const std::uint64_t high = next32() >> 5;
        return static_cast<double>(high << 26 | next32() >> 6) * 0x1p-53;
    }

    double normal() override {
        if (saved_normal_) return *std::exchange(saved_normal_, std::nullopt);
        while (true) {
            const double x = 2 * uniform() - 1;
            const double y = 2 * uniform() - 1;
            const double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            const double scale = std::sqrt(-2 * std::log(square) / square);
            saved_normal_ = scale * x;
            return scale * y;
        }
    }

    double exponential() override { return -std::log(1 - uniform()); }

private:
    std::uint32_t next32() override { return static_cast<std::uint32_t>(engine_()); }
    std::uint64_t next64() override {
        const std::uint64_t high = next32();
        return high << 32 | next32();
    }

    std::mt19937 engine_;
    std::optional<double> saved_normal_;
};

}  // namespace

ref<bit_source> bit_source::legacy(std::optional<std::int64_t> seed) {
    if (seed && !std::in_range<std::uint32_t>(*seed)) throw ValueError("Seed must be between 0 and 2**32 - 1");
    return make<legacy_source>(seed ? static_cast<std::uint32_t>(*seed) : std::random_device()());
}

}  // namespace dy
