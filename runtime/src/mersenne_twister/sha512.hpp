// SHA-512, with which Python seeds a random generator from text.
#pragma once

#include <string>
#include <string_view>

namespace dy::detail {

/// The 64 bytes of the digest.
std::string sha512(std::string_view message);

}  // namespace dy::detail
