#include "dy/key.hpp"

#include <string>

#include "dy/exception_details.hpp"
#include "dy/floating.hpp"
#include "dy/key_error.hpp"

namespace dy::detail {
namespace {

constexpr double two_to_the_63 = 9223372036854775808.0;

bool fits_signed(double value) { return value >= -two_to_the_63 && value < two_to_the_63; }
bool fits_unsigned(double value) { return value >= 0 && value < 2 * two_to_the_63; }

template <class Key>
[[noreturn]] void raise_with_argument(const Key& key) {
    const exception error = make_exception(KeyError::type);
    add_argument(error, key);
    raise(error);
}

}  // namespace

bool equals_integer(double real, std::int64_t integer) noexcept {
    return fits_signed(real) && static_cast<std::int64_t>(real) == integer && static_cast<double>(integer) == real;
}

bool equals_integer(double real, std::uint64_t integer) noexcept {
    return fits_unsigned(real) && static_cast<std::uint64_t>(real) == integer && static_cast<double>(integer) == real;
}

std::int64_t hash_real(double value) noexcept {
    if (fits_signed(value)) {
        if (const auto whole = static_cast<std::int64_t>(value); static_cast<double>(whole) == value)
            return key_hash(whole);
    } else if (fits_unsigned(value)) {
        return key_hash(static_cast<std::uint64_t>(value));
    }
    return float_hash(value);
}

void raise_unhashable() { throw TypeError("unhashable type"); }

void raise_keys_not_comparable() {
    throw Unsupported("a key that defines __eq__ has the same hash as a key of another type");
}

void raise_key_error() { throw KeyError(); }
void raise_key_error(std::int64_t key) { raise_with_argument(key); }
void raise_key_error(const str& key) { raise_with_argument(key); }

void raise_key_error(const std::int64_t* items, std::size_t count) {
    std::string text = "(";
    for (std::size_t i = 0; i < count; ++i) text += (i ? ", " : "") + std::to_string(items[i]);
    text += count == 1 ? ",)" : ")";
    const exception error = make_exception(KeyError::type);
    add_other_argument(error, text, text);
    raise(error);
}

}  // namespace dy::detail
