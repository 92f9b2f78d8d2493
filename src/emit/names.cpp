#include "emit/names.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "emit/literals.hpp"
#include "emit/reserved_words.hpp"

namespace dy2cpp::emit {
namespace {

bool is_ascii_alphanumeric(char32_t c) { return c < 0x80 && std::isalnum(static_cast<int>(c)) != 0; }

/// Letters that every compiler takes in an identifier, whatever its version of Unicode.
bool is_portable_letter(char32_t c) {
    const bool is_latin = c >= 0xc0 && c <= 0x17e && c != 0xd7 && c != 0xf7;
    const bool is_greek_or_cyrillic = (c >= 0x391 && c <= 0x3ce) || (c >= 0x400 && c <= 0x45f);
    const bool is_kana = (c >= 0x3041 && c <= 0x3094) || (c >= 0x30a1 && c <= 0x30fa);
    return is_latin || is_greek_or_cyrillic || is_kana || (c >= 0x4e00 && c <= 0x9fa5) || (c >= 0xac00 && c <= 0xd7a3);
}

/// Letters, digits and single underscores.
std::string legal_characters(std::string_view name) {
    std::string result;
    while (!name.empty()) {
        const std::string_view before = name;
        const char32_t c = take_code_point(name);
        if (is_ascii_alphanumeric(c) || is_portable_letter(c)) {
            result += before.substr(0, before.size() - name.size());
        } else if (c >= 0x80) {
            std::ostringstream escape;
            escape << 'u' << std::hex << static_cast<std::uint32_t>(c);
            result += escape.str();
        } else if (!result.ends_with('_')) {
            result += '_';
        }
    }
    return result;
}

}  // namespace

std::string identifier(std::string_view name) {
    if (name == "_") return "_";
    std::string result = legal_characters(name);
    const bool is_private = name.size() > 1 && name[0] == '_' && std::islower(static_cast<unsigned char>(name[1])) != 0;
    if (result.starts_with('_') && !is_private) result.erase(0, 1);
    if (result.ends_with('_') && (!name.ends_with('_') || name.ends_with("__"))) result.pop_back();
    if (result.empty()) return "value";
    if (std::isdigit(static_cast<unsigned char>(result[0])) != 0) result.insert(0, "n");
    return is_reserved(result) ? result + "_" : result;
}

std::string camel_case(std::string_view name) {
    std::string result;
    bool starts_word = true;
    for (const char c : legal_characters(name)) {
        if (c != '_') result += starts_word ? static_cast<char>(std::toupper(static_cast<unsigned char>(c))) : c;
        starts_word = c == '_';
    }
    return result;
}

std::string snake_case(std::string_view name) {
    std::string result;
    bool follows_lower = false;
    for (const char c : name.substr(std::min(name.find_first_not_of('_'), name.size()))) {
        const auto letter = static_cast<unsigned char>(c);
        if (follows_lower && std::isupper(letter) != 0) result += '_';
        result += static_cast<char>(std::tolower(letter));
        follows_lower = std::islower(letter) != 0;
    }
    return result;
}

bool NameScope::is_taken(const std::string& name) const {
    return taken_.contains(name) || (outer_ != nullptr && outer_->is_taken(name));
}

std::string NameScope::claim(std::string_view name, bool is_users) {
    std::string base = identifier(name);
    if (avoided_.contains(base) && !base.ends_with('_')) base += '_';
    int& number = last_numbers_[base];
    Claim claim{base, base, number};
    while (is_taken(claim.name) || ((!is_users || claim.name != base) && set_aside_.contains(claim.name))) {
        number = std::max(number + 1, 2);
        claim.name = base + (base.ends_with('_') ? "" : "_") + std::to_string(number);
        if (is_reserved(claim.name)) claim.name += '_';
    }
    taken_.insert(claim.name);
    return claims_.emplace_back(std::move(claim)).name;
}

void NameScope::release(std::size_t mark) {
    for (; claims_.size() > mark; claims_.pop_back()) {
        taken_.erase(claims_.back().name);
        last_numbers_[claims_.back().base] = claims_.back().earlier_number;
    }
}

}  // namespace dy2cpp::emit
