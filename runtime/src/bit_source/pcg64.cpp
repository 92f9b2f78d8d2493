// np.random.default_rng: O'Neill's PCG64, with Marsaglia and Tsang's ziggurats.
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "dy/bit_source.hpp"

namespace dy {

namespace {

__extension__ using uint128 = unsigned __int128;

// A falling density, covered by 256 layers of equal area. Layer 0 is the base with its tail; the rest widen from 1 on.
struct ziggurat {
    template <class Real, class Density, class Inverse>
    ziggurat(Real tail_start, Real area, Real steps, Density density, Inverse inverse)
        : tail(static_cast<double>(tail_start)) {
        Real edges[256];
        edges[0] = area / density(tail_start);
        edges[255] = tail_start;
        for (int i = 254; i > 0; --i) edges[i] = inverse(area / edges[i + 1] + density(edges[i + 1]));
        for (int i = 0; i < 256; ++i) {
            const Real inner_edge = i == 0 ? tail_start : i == 1 ? 0 : edges[i - 1];
            surely_inside[i] = static_cast<std::uint64_t>(inner_edge / edges[i] * steps);
            step[i] = static_cast<double>(edges[i] / steps);
            height[i] = i == 0 ? 1 : static_cast<double>(density(edges[i]));
        }
    }

    double height_at(std::uint64_t layer, double fraction) const {
        return (height[layer - 1] - height[layer]) * fraction + height[layer];
    }

    double tail;
    std::uint64_t surely_inside[256];
    double step[256];
    double height[256];
};

// The precision of each computation, and the last digit of the first area, are those that best reproduce NumPy's
// tables.
const ziggurat& normal_layers() {
    static const ziggurat layers(
        3.654152885361009, 0.004928673233974652, 0x1p52, [](double x) { return std::exp(-x * x / 2); },
        [](double y) { return std::sqrt(-2 * std::log(y)); });
    return layers;
}

const ziggurat& exponential_layers() {
    static const ziggurat layers(
        7.69711747013104971404L, 0.00394965982258155721998L, 0x1p53L, [](long double x) { return std::exp(-x); },
        [](long double y) { return -std::log(y); });
    return layers;
}

template <class Real, class Uniform>
Real normal_tail(Real start, const Uniform& uniform) {
    while (true) {
        const Real x = -(1 / start) * std::log1p(-uniform());
        if (-2 * std::log1p(-uniform()) > x * x) return start + x;
    }
}

class pcg64_source final : public bit_source {
public:
    explicit pcg64_source(const std::array<std::uint64_t, 4>& seed)
        : increment_((uint128{seed[2]} << 64 | seed[3]) << 1 | 1),
          state_(increment_ + (uint128{seed[0]} << 64 | seed[1])) {
        next64();
    }

    bool is_legacy() const override { return false; }
    ref<bit_source> copy() const override { return make<pcg64_source>(*this); }

    double uniform() override { return static_cast<double>(next64() >> 11) * 0x1p-53; }

    double normal() override {
        const ziggurat& layers = normal_layers();
        while (true) {
            const std::uint64_t bits = next64();
            const std::uint64_t layer = bits & 0xff;
            const std::uint64_t steps = bits >> 9 & ((std::uint64_t{1} << 52) - 1);
            const double x = static_cast<double>(steps) * layers.step[layer] * (bits & 0x100 ? -1 : 1);
            if (steps < layers.surely_inside[layer]) return x;
            if (layer == 0) return normal_tail(layers.tail, [&] { return uniform(); }) * (steps & 0x100 ? -1 : 1);
            if (layers.height_at(layer, uniform()) < std::exp(-0.5 * x * x)) return x;
        }
    }

    double exponential() override {
        const ziggurat& layers = exponential_layers();
        while (true) {
            const std::uint64_t bits = next64();
            const std::uint64_t layer = bits >> 3 & 0xff;
            const double x = static_cast<double>(bits >> 11) * layers.step[layer];
            if (bits >> 11 < layers.surely_inside[layer]) return x;
            if (layer == 0) return layers.tail - std::log1p(-uniform());
            if (layers.height_at(layer, uniform()) < std::exp(-x)) return x;
        }
    }

private:
    std::uint64_t next64() override {
        state_ = state_ * (uint128{0x2360ed051fc65da4} << 64 | 0x4385df649fccf645) + increment_;
        return std::rotr(static_cast<std::uint64_t>(state_ >> 64 ^ state_), static_cast<int>(state_ >> 122));
    }

    std::uint32_t next32() override {
        if (high_half_) return *std::exchange(high_half_, std::nullopt);
        const std::uint64_t bits = next64();
        high_half_ = static_cast<std::uint32_t>(bits >> 32);
        return static_cast<std::uint32_t>(bits);
    }

    uint128 increment_;
    uint128 state_;
    std::optional<std::uint32_t> high_half_;
};

}  // namespace

ref<bit_source> bit_source::pcg64(const list<std::int64_t>& eight_words) {
    std::array<std::uint64_t, 4> seed{};
    for (std::size_t i = 0; const std::int64_t word : eight_words) {
        seed.at(i / 2) |= static_cast<std::uint64_t>(word) << (i % 2 * 32);
        ++i;
    }
    return make<pcg64_source>(seed);
}

float bit_source::normal_single() {
    const ziggurat& layers = normal_layers();
    while (true) {
        const std::uint32_t bits = next32();
        const std::uint32_t layer = bits & 0xff, steps = bits >> 9;
        const float x = static_cast<float>(steps) * static_cast<float>(layers.step[layer] * 0x1p29);
        if (steps >= layers.surely_inside[layer] >> 29 && layer == 0) {
            const auto start = static_cast<float>(layers.tail);
            return normal_tail(start, [&] { return uniform_single(); }) * (steps & 0x100 ? -1.0f : 1.0f);
        }
        if (steps < layers.surely_inside[layer] >> 29 ||
            layers.height_at(layer, uniform_single()) < std::exp(-0.5 * x * x)) {
            return bits & 0x100 ? -x : x;
        }
    }
}

float bit_source::exponential_single() {
    const ziggurat& layers = exponential_layers();
    while (true) {
        const std::uint32_t bits = next32();
        const std::uint32_t layer = bits >> 1 & 0xff, steps = bits >> 9;
        const float x = static_cast<float>(steps) * static_cast<float>(layers.step[layer] * 0x1p30);
        if (steps < layers.surely_inside[layer] >> 30) return x;
        if (layer == 0) return static_cast<float>(layers.tail) - std::log1p(-uniform_single());
        if (layers.height_at(layer, uniform_single()) < std::exp(-x)) return x;
    }
}

}  // namespace dy
