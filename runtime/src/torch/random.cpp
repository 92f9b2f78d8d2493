// The stream is MT19937. To give PyTorch's numbers, each distribution draws the same words in the same order.
#include <algorithm>
#include <cstring>
#include <numbers>
#include <numeric>
#include <random>

#include "internal.hpp"

namespace dy::torch {

namespace {

struct stream {
    std::mt19937 words;
    std::optional<double> spare_normal;

    std::uint64_t next() { return words(); }
    std::uint64_t next_wide() {
        const std::uint64_t high = next();
        return high << 32 | next();
    }

    // In [0, 1), with as many random bits as T has digits.
    template <class T>
    T unit() {
        constexpr std::uint64_t steps = std::uint64_t{1} << std::numeric_limits<T>::digits;
        return static_cast<T>((sizeof(T) == 4 ? next() : next_wide()) % steps) / static_cast<T>(steps);
    }

    // The Box-Muller transform makes two numbers at once.
    double normal() {
        if (spare_normal) return *std::exchange(spare_normal, std::nullopt);
        const double angle = 2 * std::numbers::pi * unit<double>();
        const double radius = std::sqrt(-2 * std::log1p(-unit<double>()));
        spare_normal = radius * std::sin(angle);
        return radius * std::cos(angle);
    }
};

struct generator_with_stream : generator, stream {};

stream& stream_of(const ref<generator>& source) { return static_cast<generator_with_stream&>(*source); }

// Calls `draw(first, count)` for room that stands for the elements of `x`, in the order of their addresses.
template <class T, class Draw>
void fill(const tensor& x, const Draw& draw) {
    const tensor target = nd::in_memory_order(x);
    const bool is_direct = is_contiguous(target.as_operand()) && !x.memory.read_only;
    const tensor room = is_direct ? target : nd::empty(x.type, target.shape);
    draw(elements<T>(room), room.size());
    if (!is_direct) nd::copy_into(target, room.as_operand());
}

template <class Draw>
void fill_floats(const tensor& x, const Draw& draw) {
    return x.type == nd::dtype::float32 ? fill<float>(x, draw) : fill<double>(x, draw);
}

constexpr extent normal_block = 16;

// Turns a block of uniform numbers into normal ones; each in its first half pairs with one in the second.
template <class T>
void make_normal(T* block, T mean, T deviation) {
    for (T *a = block, *b = block + normal_block / 2; b != block + normal_block; ++a, ++b) {
        const T radius = std::sqrt(-2 * std::log(1 - *a));
        const T angle = 2 * std::numbers::pi_v<T> * *b;
        *a = std::fma(radius * std::cos(angle), deviation, mean);
        *b = std::fma(radius * std::sin(angle), deviation, mean);
    }
}

template <class T>
void fill_normal_blocks(stream& bits, T* first, extent count, T mean, T deviation) {
    const auto unit = [&] { return bits.unit<T>(); };
    std::generate_n(first, count, unit);
    for (extent done = 0; done + normal_block <= count; done += normal_block)
        make_normal(first + done, mean, deviation);
    if (count % normal_block == 0) return;
    std::generate_n(first + count - normal_block, normal_block, unit);
    make_normal(first + count - normal_block, mean, deviation);
}

template <class T>
void draw_categories(const tensor& weights, const tensor& result, stream& bits) {
    const extent length = weights.shape[1];
    const tensor shares = nd::copy(weights);
    std::int64_t* next = elements<std::int64_t>(result);
    for (T* row = elements<T>(shares); row != elements<T>(shares) + shares.size(); row += length) {
        std::partial_sum(row, row + length, row);
        std::for_each(row, row + length, [total = row[length - 1]](T& share) { share /= total; });
        next = std::generate_n(next, result.shape[1], [&] {
            const auto is_below = [](T share, double drawn) { return share < drawn; };
            return std::lower_bound(row, row + length - 1, bits.unit<double>(), is_below) - row;
        });
    }
}

}  // namespace

ref<generator> new_generator(std::int64_t seed) {
    ref<generator> result = make<generator_with_stream>();
    manual_seed(result, seed);
    return result;
}

void manual_seed(const ref<generator>& source, std::int64_t seed) {
    source->initial_seed = seed;
    stream_of(source) = {std::mt19937(static_cast<std::uint32_t>(seed)), std::nullopt};
}

std::int64_t seed_from_system() { return std::random_device()(); }

tensor get_state(const ref<generator>& source) {
    constexpr extent size = sizeof(stream);
    return nd::filled_from(nd::dtype::uint8, size, &stream_of(source), size);
}

void set_state(const ref<generator>& source, const tensor& state) {
    if (state.size() != sizeof(stream)) throw RuntimeError("this is not the state of a generator");
    stream restored;
    std::memcpy(&restored, contiguous(state).data, sizeof(stream));
    stream_of(source) = restored;
}

void uniform(const tensor& x, double low, double high, const ref<generator>& source) {
    if (!(low <= high)) throw RuntimeError("uniform_ expects to return a [from, to) range");
    fill_floats(x, [&, &bits = stream_of(source)]<class T>(T* first, extent count) {
        const auto start = static_cast<T>(low);
        const T width = static_cast<T>(high) - start;
        std::generate_n(first, count, [&] { return std::fma(bits.unit<T>(), width, start); });
    });
}

void normal(const tensor& x, double mean, double deviation, const ref<generator>& source) {
    if (!(deviation >= 0)) throw RuntimeError("normal expects std >= 0.0");
    fill_floats(x, [&, &bits = stream_of(source)]<class T>(T* first, extent count) {
        if (count >= normal_block && is_contiguous(x.as_operand())) {
            fill_normal_blocks(bits, first, count, static_cast<T>(mean), static_cast<T>(deviation));
        } else {
            std::generate_n(first, count, [&] { return static_cast<T>(bits.normal() * deviation + mean); });
        }
    });
}

void exponential(const tensor& x, double rate, const ref<generator>& source) {
    if (!(rate > 0)) throw RuntimeError("exponential_ expects lambda > 0.0");
    fill_floats(x, [&, &bits = stream_of(source)]<class T>(T* first, extent count) {
        std::generate_n(first, count, [&] { return static_cast<T>(-1 / rate * std::log1p(-bits.unit<double>())); });
    });
}

void integers(const tensor& x, std::int64_t low, std::int64_t high, const ref<generator>& source) {
    if (low >= high) throw RuntimeError("random_ expects 'from' to be less than 'to'");
    const auto start = static_cast<std::uint64_t>(low);
    const std::uint64_t width = static_cast<std::uint64_t>(high) - start;
    constexpr std::uint64_t least_wide = std::uint64_t{1} << 28;
    fill<std::int64_t>(x, [&, &bits = stream_of(source)](std::int64_t* first, extent count) {
        std::generate_n(first, count, [&] {
            return static_cast<std::int64_t>((width >= least_wide ? bits.next_wide() : bits.next()) % width + start);
        });
    });
}

tensor randperm(std::int64_t count, const ref<generator>& source) {
    tensor result = torch::empty(nd::dtype::int64, count);
    std::int64_t* const first = elements<std::int64_t>(result);
    std::iota(first, first + count, 0);
    for (std::int64_t i = 0; i + 1 < count; ++i) {
        std::swap(first[i], first[i + static_cast<std::int64_t>(stream_of(source).next()) % (count - i)]);
    }
    return result;
}

tensor multinomial(const tensor& weights, std::int64_t count, const ref<generator>& source) {
    tensor result = torch::empty(nd::dtype::int64, {weights.shape[0], count});
    (weights.type == nd::dtype::float32 ? draw_categories<float> : draw_categories<double>)(weights, result,
                                                                                            stream_of(source));
    return result;
}

}  // namespace dy::torch
