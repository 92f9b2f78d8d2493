// np.random.SeedSequence: O'Neill's mixing of any amount of entropy into a pool of four words.
#include <array>
#include <random>
#include <vector>

#include "dy/bit_source.hpp"
#include "dy/exception.hpp"

namespace dy {

namespace {

using word_pool = std::array<std::uint32_t, 4>;

// A hash whose multiplier changes with each word.
struct word_hash {
    std::uint32_t multiplier;
    std::uint32_t step;

    std::uint32_t operator()(std::uint32_t word) {
        word ^= multiplier;
        multiplier *= step;
        word *= multiplier;
        return word ^ word >> 16;
    }
};

void append_words(std::vector<std::uint32_t>& words, const list<std::int64_t>& numbers) {
    for (const std::int64_t number : numbers) {
        if (number < 0) throw ValueError("expected non-negative integer");
        words.push_back(static_cast<std::uint32_t>(number));
        if (number >> 32 != 0) words.push_back(static_cast<std::uint32_t>(number >> 32));
    }
}

// There are at least as many words as the pool holds. Each is mixed into every place.
word_pool mix(const std::vector<std::uint32_t>& words) {
    word_hash hash{0x43b0d7e5, 0x931e8875};
    const auto mix_into = [&](std::uint32_t& target, std::uint32_t word) {
        const std::uint32_t mixed = 0xca01f9dd * target - 0x4973f715 * hash(word);
        target = mixed ^ mixed >> 16;
    };
    word_pool pool;
    for (std::size_t i = 0; i < pool.size(); ++i) pool[i] = hash(words[i]);
    for (const std::uint32_t& source : pool) {
        for (std::uint32_t& target : pool) {
            if (&source != &target) mix_into(target, source);
        }
    }
    for (std::size_t i = pool.size(); i < words.size(); ++i) {
        for (std::uint32_t& target : pool) mix_into(target, words[i]);
    }
    return pool;
}

}  // namespace

list<std::int64_t> bit_source::seed_words(const list<std::int64_t>& entropy, const list<std::int64_t>& spawn_key,
                                          std::int64_t count) {
    std::vector<std::uint32_t> words;
    append_words(words, entropy);
    while (words.size() < word_pool().size()) words.push_back(0);
    append_words(words, spawn_key);
    const word_pool pool = mix(words);
    word_hash output{0x8b51f9dd, 0x58f38ded};
    list<std::int64_t> result;
    for (std::int64_t i = 0; i < count; ++i) result.append(output(pool[static_cast<std::size_t>(i) % pool.size()]));
    return result;
}

std::int64_t bit_source::system_entropy() {
    std::random_device system;
    return std::uniform_int_distribution<std::int64_t>()(system);
}

}  // namespace dy
