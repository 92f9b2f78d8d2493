#include <bit>

#include "ir/ir.hpp"

namespace dy2cpp::ir {

bool Spelling::stands_for(const Literal& literal) const {
    constexpr std::int64_t max_exact = std::int64_t{1} << 53;
    const auto* wanted = std::get_if<double>(&literal);
    if (wanted == nullptr) return literal.index() != 0 && value == literal;
    // Comparing bits tells the two zeros apart.
    const auto is_wanted = [&](double number) {
        return std::bit_cast<std::uint64_t>(number) == std::bit_cast<std::uint64_t>(*wanted);
    };
    if (const auto* real = std::get_if<double>(&value)) return is_wanted(*real);
    const auto* integer = std::get_if<std::int64_t>(&value);
    return integer != nullptr && *integer <= max_exact && *integer >= -max_exact &&
           is_wanted(static_cast<double>(*integer));
}

}  // namespace dy2cpp::ir
