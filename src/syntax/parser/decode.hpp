// The bytes of a file to UTF-8 text with LF line ends.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace dy2cpp::syntax {

struct DecodedText {
    /// If the bytes are not Python source, as much text as it takes to show the fault.
    std::string text;
    std::string fault = {};
    std::uint32_t fault_offset = 0;
    std::string help = {};
};

DecodedText decode(std::string_view bytes);

}  // namespace dy2cpp::syntax
