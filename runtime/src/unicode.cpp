#include "unicode.hpp"

#include <algorithm>
#include <span>

#include "unicode_tables.hpp"

namespace dy::unicode {
namespace {

struct case_table {
    std::span<const tables::case_run> runs;
    std::span<const tables::case_expansion> expansions;
};

// Indexed by letter_case.
constexpr case_table case_tables[] = {{tables::lower_runs, tables::lower_expansions},
                                      {tables::upper_runs, tables::upper_expansions},
                                      {tables::title_runs, tables::title_expansions},
                                      {tables::fold_runs, tables::fold_expansions}};

template <class Row>
const Row* last_row_from(std::span<const Row> rows, char32_t c) {
    const auto after = std::partition_point(rows.begin(), rows.end(), [c](const Row& row) { return row.first <= c; });
    return after == rows.begin() ? nullptr : &after[-1];
}

template <class Iterator>
bool reaches_cased(Iterator from, Iterator to) {
    const Iterator found = std::find_if(from, to, [](char32_t c) { return !has(c, case_ignorable); });
    return found != to && has(*found, cased);
}

bool ends_word(std::u32string_view text, std::size_t at) {
    const std::u32string_view before = text.substr(0, at), after = text.substr(at + 1);
    return reaches_cased(before.rbegin(), before.rend()) && !reaches_cased(after.begin(), after.end());
}

}  // namespace

bool has(char32_t c, unsigned wanted) {
    using namespace tables;
    if (c < 0x80) return ascii_properties[c] & wanted;
    constexpr char32_t index_mask = (1 << property_set_bits) - 1;
    const char32_t key = c << property_set_bits | index_mask;
    const char32_t run = std::upper_bound(std::begin(property_runs), std::end(property_runs), key)[-1];
    return property_sets[run & index_mask] & wanted;
}

int decimal_value(char32_t c) {
    const char32_t zero = std::upper_bound(std::begin(tables::decimal_zeros), std::end(tables::decimal_zeros), c)[-1];
    return static_cast<int>(c - zero);
}

void append_in_case(std::u32string& output, std::u32string_view text, std::size_t at, letter_case wanted) {
    constexpr char32_t capital_sigma = 0x3a3, final_sigma = 0x3c2;
    const char32_t c = text[at];
    const case_table& table = case_tables[static_cast<int>(wanted)];
    const tables::case_run* run = last_row_from(table.runs, c);
    if (c == capital_sigma && wanted == letter_case::lower && ends_word(text, at)) {
        output += final_sigma;
    } else if (run && c <= run->last && (c - run->first) % run->stride == 0) {
        output += c + static_cast<char32_t>(run->offset);
    } else if (const auto* expansion = last_row_from(table.expansions, c); expansion && expansion->first == c) {
        output += {expansion->a, expansion->b};
        if (expansion->c != 0) output += expansion->c;
    } else {
        output += c;
    }
}

decoded decode_utf8(std::string_view input, bool allow_surrogates) {
    const char32_t lead = code_of(input[0]);
    if (lead < 0x80) return {lead, 1};
    if (lead < 0xc2 || lead > 0xf4) return {0, 1, "invalid start byte"};
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    // The range of the second byte rules out overlong forms, surrogates and values that are too large.
    char32_t low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    char32_t high = lead == 0xed && !allow_surrogates ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    char32_t result = lead & (0x7fu >> length);
    for (std::size_t i = 1; i < length; ++i, low = 0x80, high = 0xbf) {
        if (i == input.size()) return {0, i, "unexpected end of data"};
        const char32_t next = code_of(input[i]);
        if (next < low || next > high) return {0, i, "invalid continuation byte"};
        result = result << 6 | (next & 0x3f);
    }
    return {result, length};
}

void append_utf8(std::string& output, char32_t c) {
    const int following = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    constexpr char32_t lead_marks[] = {0, 0xc0, 0xe0, 0xf0};
    output += static_cast<char>(lead_marks[following] | c >> 6 * following);
    for (int i = following - 1; i >= 0; --i) output += static_cast<char>(0x80 | (c >> 6 * i & 0x3f));
}

void append_escape(std::string& output, char32_t c) {
    const int digits = c < 0x100 ? 2 : c < 0x10000 ? 4 : 8;
    output += digits == 2 ? "\\x" : digits == 4 ? "\\u" : "\\U";
    for (int i = digits - 1; i >= 0; --i) output += "0123456789abcdef"[c >> 4 * i & 0xf];
}

}  // namespace dy::unicode
