#include "dy/bytes.hpp"

#include <algorithm>
#include <numeric>

#include "failure.hpp"
#include "text_units.hpp"

namespace dy {

using detail::fail;
using unicode::code_of;

namespace {

constexpr std::size_t byte_values = 256;

std::size_t to_size(std::int64_t count) { return static_cast<std::size_t>(count); }

}  // namespace

void detail::throw_not_a_byte(const char* message) { raise(ValueError::type, message); }

bytearray::bytearray(byte_view initial) : storage_(make<storage>()) { content() = initial; }

void bytearray::extend(byte_view more) const { content().append(more); }

void bytearray::insert(std::int64_t position, std::int64_t value) const {
    content().insert(content().begin() + clamp_position(position, size()), detail::to_byte(value));
}

std::int64_t bytearray::pop(std::int64_t position) const {
    if (empty()) raise(IndexError::type, "pop from empty bytearray");
    const std::size_t offset = detail::text_offset(position, size(), "pop index out of range");
    const char32_t value = code_of(content()[offset]);
    content().erase(offset, 1);
    return value;
}

void bytearray::remove(std::int64_t value) const {
    const std::size_t offset = content().find(detail::to_byte(value));
    if (offset == std::string::npos) raise(ValueError::type, "value not found in bytearray");
    content().erase(offset, 1);
}

void bytearray::erase(std::int64_t position) const {
    content().erase(content().begin() + (&at(position) - content().data()));
}

void bytearray::reverse() const { std::reverse(content().begin(), content().end()); }

void bytearray::set_slice(slice_bound start, slice_bound stop, slice_bound step, byte_view items) const {
    if (items.empty()) return erase_slice(start, stop, step);
    const slice_range range = clamp_slice(size(), start, stop, step);
    const std::string copy(items);  // They may be this array's own.
    if (range.step == 1) {
        content().replace(to_size(range.start), to_size(range.count), copy);
        return;
    }
    if (copy.size() != to_size(range.count)) {
        fail(ValueError::type,
             {"attempt to assign bytes of size ", copy.size(), " to extended slice of size ", range.count});
    }
    for (std::int64_t i = 0; i < range.count; ++i) content().data()[range.start + i * range.step] = copy.data()[i];
}

void bytearray::erase_slice(slice_bound start, slice_bound stop, slice_bound step) const {
    const slice_range range = clamp_slice(size(), start, stop, step);
    if (range.count == 0) return;
    const std::int64_t last = range.start + (range.count - 1) * range.step;
    const std::int64_t low = std::min(range.start, last), high = std::max(range.start, last);
    char* const units = content().data();
    std::int64_t kept = low;
    for (std::int64_t i = low; i <= high; ++i) {
        if ((i - low) % range.step != 0) units[kept++] = units[i];
    }
    content().erase(to_size(kept), to_size(high + 1 - kept));
}

bytes zero_bytes(std::int64_t count) {
    if (count < 0) raise(ValueError::type, "negative count");
    return single_byte(0).repeat(count);
}

bytes single_byte(std::int64_t value) {
    const char unit = detail::to_byte(value);
    return bytes(byte_view(&unit, 1));
}

std::int64_t byte_ord(byte_view character) {
    if (character.size() != 1) detail::throw_not_a_character(detail::length_of(character));
    return code_of(character[0]);
}

str to_hex(byte_view content) { return to_hex(content, " ", 0); }

str to_hex(byte_view content, const str& separator, std::int64_t group) {
    if (separator.size() != 1) raise(ValueError::type, "sep must be length 1.");
    if (!separator.isascii()) raise(ValueError::type, "sep must be ASCII.");
    const std::int64_t size = detail::length_of(content);
    std::string result;
    for (std::int64_t i = 0; i < size; ++i) {
        // Groups are counted from the right, unless their size is negative.
        if (i > 0 && group != 0 && (group > 0 ? size - i : i) % group == 0) result += separator.narrow();
        const char32_t value = code_of(content.data()[i]);
        for (const char32_t half : {value >> 4, value & 0xf}) result += "0123456789abcdef"[half];
    }
    return result;
}

bytes from_hex(const str& digits) {
    const auto digit_at = [&](std::int64_t at) {
        const int value = at < digits.size() ? unicode::digit_value(digits.code_point(at)) : 16;
        if (value >= 16) fail(ValueError::type, {"non-hexadecimal number found in fromhex() arg at position ", at});
        return value;
    };
    std::string result;
    for (std::int64_t at = 0; at < digits.size(); ++at) {
        if (detail::is_space<bytes>(digits.code_point(at))) continue;
        const int high = digit_at(at);
        result += static_cast<char>(high << 4 | digit_at(++at));
    }
    return bytes(result);
}

bytes translate_bytes(byte_view content, byte_view table, byte_view deleted) {
    if (table.size() != byte_values) raise(ValueError::type, "translation table must be 256 characters long");
    std::string result;
    for (const char unit : content) {
        if (deleted.find(unit) == byte_view::npos) result += table[code_of(unit)];
    }
    return bytes(result);
}

bytes make_byte_table(byte_view from, byte_view to) {
    if (from.size() != to.size()) raise(ValueError::type, "maketrans arguments must have same length");
    std::string table(byte_values, 0);
    std::iota(table.begin(), table.end(), 0);
    for (std::size_t i = 0; i < from.size(); ++i) table[code_of(from[i])] = to[i];
    return bytes(table);
}

}  // namespace dy
