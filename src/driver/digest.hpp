// Names for cache entries.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dy2cpp::driver {

/// A 128-bit FNV-1a hash of a sequence of strings. It guards against accidents, not against an adversary.
class Digest {
public:
    static constexpr std::size_t hex_length = 32;

    Digest& add(std::string_view text);
    Digest& add_all(const std::vector<std::string>& texts);
    std::string hex() const;

private:
    void mix(std::string_view bytes);

    __uint128_t state_ = __uint128_t{0x6c62272e07bb0142} << 64 | 0x62b821756295c58d;
};

}  // namespace dy2cpp::driver
