#include "dy/mersenne_twister.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "../number_theory.hpp"
#include "../os_error.hpp"
#include "dy/floating.hpp"
#include "sha512.hpp"

namespace dy {
namespace {

std::string little_endian_bytes(std::uint64_t value) { return {reinterpret_cast<const char*>(&value), sizeof value}; }

}  // namespace

void mersenne_twister::refill() {
    constexpr std::size_t lag = 397;
    for (std::size_t i = 0; i < size; ++i) {
        const std::uint32_t joined = (words_[i] & 0x80000000) | (words_[(i + 1) % size] & 0x7fffffff);
        words_[i] = words_[(i + lag) % size] ^ joined >> 1 ^ (joined & 1) * 0x9908b0df;
    }
    position_ = 0;
}

void mersenne_twister::seed_from_key(byte_view little_endian) {
    std::vector<std::uint32_t> key(little_endian.size() / 4 + 1);
    std::memcpy(key.data(), little_endian.data(), little_endian.size());
    while (key.size() > 1 && key.back() == 0) key.pop_back();

    const auto spread = [this](std::size_t i) { return words_[i - 1] ^ words_[i - 1] >> 30; };
    words_[0] = 19650218;
    for (std::uint32_t i = 1; i < size; ++i) words_[i] = 1812433253 * spread(i) + i;

    std::uint32_t at = 1;
    const auto stir = [&](std::uint32_t factor, std::uint32_t addend) {
        words_[at] = (words_[at] ^ spread(at) * factor) + addend;
        if (++at == size) {
            words_[0] = words_[size - 1];
            at = 1;
        }
    };
    for (std::size_t turn = 0; turn < std::max(size, key.size()); ++turn) {
        const auto index = static_cast<std::uint32_t>(turn % key.size());
        stir(1664525, key[index] + index);
    }
    for (std::size_t turn = 1; turn < size; ++turn) stir(1566083941, 0 - at);
    words_[0] = 0x80000000;
    position_ = size;
}

void mersenne_twister::seed_from_system() {
    char entropy[64];
    if (getentropy(entropy, sizeof entropy) != 0) detail::raise_os_error();
    seed_from_key({entropy, sizeof entropy});
}

void mersenne_twister::seed_from_int(std::int64_t value) {
    seed_from_key(little_endian_bytes(detail::magnitude(value)));
}

void mersenne_twister::seed_from_float(double value) {
    seed_from_key(little_endian_bytes(detail::to_unsigned(float_hash(value))));
}

void mersenne_twister::seed_from_bytes(const bytes& content) {
    const std::string big_endian = std::string(content.view()) + detail::sha512(content);
    seed_from_key(std::string(big_endian.rbegin(), big_endian.rend()));
}

std::int64_t mersenne_twister::bits(std::int64_t count) {
    if (count < 0) raise(ValueError::type, "number of bits must be non-negative");
    if (count > 64) detail::throw_integer_overflow();
    if (count <= 32) return count == 0 ? 0 : next() >> (32 - count);
    const std::uint64_t low = next(), high = next() >> (64 - count);
    return detail::with_sign(high << 32 | low, false);
}

std::int64_t mersenne_twister::below(std::int64_t limit) {
    const std::int64_t count = bit_length(limit);
    while (true) {
        if (const std::int64_t candidate = bits(count); candidate < limit) return candidate;
    }
}

list<std::int64_t> mersenne_twister::state() const {
    list<std::int64_t> result;
    for (const std::uint32_t word : words_) result.append(word);
    result.append(static_cast<std::int64_t>(position_));
    return result;
}

void mersenne_twister::set_state(const list<std::int64_t>& saved) {
    if (detail::to_unsigned(saved.size()) != size + 1) raise(ValueError::type, "state vector is the wrong size");
    if (detail::to_unsigned(saved[-1]) > size) raise(ValueError::type, "invalid state");
    std::copy_n(saved.begin(), size, words_);
    position_ = detail::to_unsigned(saved[-1]);
}

}  // namespace dy
