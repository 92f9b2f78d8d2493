#include "driver/digest.hpp"

namespace dy2cpp::driver {

Digest& Digest::add(std::string_view text) {
    // The length keeps ("ab", "c") apart from ("a", "bc").
    mix(std::to_string(text.size()) + ':');
    mix(text);
    return *this;
}

Digest& Digest::add_all(const std::vector<std::string>& texts) {
    add(std::to_string(texts.size()));
    for (const std::string& text : texts) add(text);
    return *this;
}

std::string Digest::hex() const {
    std::string digits;
    for (__uint128_t rest = state_; digits.size() < hex_length; rest >>= 4) {
        digits += "0123456789abcdef"[static_cast<std::size_t>(rest & 15)];
    }
    return digits;
}

void Digest::mix(std::string_view bytes) {
    constexpr __uint128_t prime = __uint128_t{1} << 88 | 0x13b;
    for (const char byte : bytes) state_ = (state_ ^ static_cast<unsigned char>(byte)) * prime;
}

}  // namespace dy2cpp::driver
