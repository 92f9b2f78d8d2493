#include "sha512.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "dy/wide.hpp"

namespace dy::detail {
namespace {

using word = std::uint64_t;
constexpr std::size_t rounds = 80, block_size = 128;

// The standard's constants are the first 64 bits of the fractions of the square or cube roots of the first primes.
template <std::size_t Count>
std::array<word, Count> root_fractions(std::int64_t degree) {
    const auto is_prime = [](std::int64_t n) {
        for (std::int64_t divisor = 2; divisor < n; ++divisor) {
            if (n % divisor == 0) return false;
        }
        return true;
    };
    std::array<word, Count> fractions{};
    std::int64_t prime = 1;
    for (word& fraction : fractions) {
        while (!is_prime(++prime)) continue;
        const wide target = wide(prime) << 64 * degree;
        wide root;
        for (std::int64_t bit = 67; bit >= 0; --bit) {
            const wide candidate = root + (wide(1) << bit);
            const bool fits = (candidate.power(degree) - target).sign() <= 0;
            if (fits) root = candidate;
            fraction = fraction << 1 | fits;
        }
    }
    return fractions;
}

void compress(std::array<word, 8>& state, std::string_view block) {
    using std::rotr;
    static const auto constants = root_fractions<rounds>(3);
    std::array<word, rounds> schedule{};
    for (std::size_t i = 0; i < block_size; ++i) schedule[i / 8] = schedule[i / 8] << 8 | std::uint8_t(block[i]);
    for (std::size_t i = 16; i < rounds; ++i) {
        const word x = schedule[i - 15], y = schedule[i - 2];
        schedule[i] = schedule[i - 16] + (rotr(x, 1) ^ rotr(x, 8) ^ x >> 7) + schedule[i - 7] +
                      (rotr(y, 19) ^ rotr(y, 61) ^ y >> 6);
    }
    std::array<word, 8> mixed = state;
    for (std::size_t i = 0; i < rounds; ++i) {
        const auto [a, b, c, d, e, f, g, h] = mixed;
        const word first =
            h + (rotr(e, 14) ^ rotr(e, 18) ^ rotr(e, 41)) + ((e & f) ^ (~e & g)) + constants[i] + schedule[i];
        const word second = (rotr(a, 28) ^ rotr(a, 34) ^ rotr(a, 39)) + ((a & b) ^ (a & c) ^ (b & c));
        mixed = {first + second, a, b, c, d + first, e, f, g};
    }
    for (std::size_t i = 0; i < state.size(); ++i) state[i] += mixed[i];
}

void append_big_endian(std::string& output, word value) {
    for (int shift = 56; shift >= 0; shift -= 8) output += static_cast<char>(value >> shift);
}

}  // namespace

std::string sha512(std::string_view message) {
    std::string padded = std::string(message) + '\x80';
    while ((padded.size() + 2 * sizeof(word)) % block_size != 0) padded += '\0';
    append_big_endian(padded, 0);
    append_big_endian(padded, message.size() * 8);

    static const auto initial_state = root_fractions<8>(2);
    std::array<word, 8> state = initial_state;
    for (std::size_t at = 0; at < padded.size(); at += block_size) compress(state, std::string_view(padded).substr(at));
    std::string digest;
    for (const word part : state) append_big_endian(digest, part);
    return digest;
}

}  // namespace dy::detail
