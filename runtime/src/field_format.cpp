#include "dy/field_format.hpp"

#include "failure.hpp"
#include "format_spec.hpp"

namespace dy {

using detail::is_one_of;

namespace {

[[noreturn]] void malformed(const char* message) { raise(ValueError::type, message); }

field_step make_step(const str& name, bool is_attribute) {
    std::int64_t start = 0;
    return {name, !is_attribute && name.isdecimal() ? detail::take_number(name, start) : -1, is_attribute};
}

}  // namespace

field_formatter::field_formatter(str pattern, field_formatter* outer) : pattern_(std::move(pattern)), outer_(outer) {}

bool field_formatter::advance() {
    if (!inner_) {
        if (!copy_literal()) return false;
        read_field();
        if (!field_.spec.contains("{")) return true;
        if (outer_) malformed("Max string recursion exceeded");
        inner_ = make<field_formatter>(field_.spec, this);
    }
    if (!inner_->advance()) {
        field_.spec = inner_->result();
        inner_ = nullptr;
    }
    return true;
}

// Goes to just after the brace that opens the next field.
bool field_formatter::copy_literal() {
    while (!at_end()) {
        const std::int64_t start = position_;
        while (!at_end() && !is_one_of(pattern_.code_point(position_), U"{}")) ++position_;
        result_ += pattern_.slice(start, position_);
        if (at_end()) break;
        const char32_t brace = take();
        if (!at_end() && pattern_.code_point(position_) == brace) {
            result_ += str::from_code_point(take());
        } else if (brace == '{' && !at_end()) {
            return true;
        } else {
            detail::fail(ValueError::type, {"Single '", str::from_code_point(brace), "' encountered in format string"});
        }
    }
    return false;
}

void field_formatter::read_field() {
    field_ = {};
    const std::int64_t start = position_;
    char32_t last = 0;
    for (bool in_brackets = false; in_brackets || !is_one_of(last, U"}:!");) {
        if (at_end()) malformed("expected '}' before end of string");
        last = take();
        if (last == '{' && !in_brackets) malformed("unexpected '{' in field name");
        in_brackets = last == '[' || (in_brackets && last != ']');
    }
    const str name = pattern_.slice(start, position_ - 1);
    if (last == '!') {
        if (at_end()) malformed("end of string while looking for conversion specifier");
        field_.conversion = str::from_code_point(take());
        last = at_end() ? ':' : take();
        if (last != ':' && last != '}') malformed("expected ':' after conversion specifier");
    }
    if (last == ':') read_spec();
    split_name(name);
}

void field_formatter::read_spec() {
    const std::int64_t start = position_;
    for (int depth = 1; depth > 0;) {
        if (at_end()) malformed("unmatched '{' in format spec");
        const char32_t c = take();
        depth += (c == '{') - (c == '}');
    }
    field_.spec = pattern_.slice(start, position_ - 1);
}

void field_formatter::split_name(const str& name) {
    std::int64_t at = 0;
    const auto take_until = [&](std::u32string_view ends) {
        const std::int64_t start = at;
        while (at < name.size() && !is_one_of(name.code_point(at), ends)) ++at;
        return name.slice(start, at);
    };
    field_step first = make_step(take_until(U".["), false);
    first.index = (outer_ ? outer_ : this)->number_argument(first);
    field_.steps.append(first);
    while (at < name.size()) {
        const char32_t opener = name.code_point(at++);
        if (!is_one_of(opener, U".[")) malformed("Only '.' or '[' may follow ']' in format field specifier");
        const str part = take_until(opener == '.' ? U".[" : U"]");
        if (part.empty()) malformed("Empty attribute in format string");
        if (opener == '[') ++at;
        field_.steps.append(make_step(part, opener == '.'));
    }
}

std::int64_t field_formatter::number_argument(const field_step& first) {
    if (first.name.empty()) {
        if (has_manual_numbers_)
            malformed("cannot switch from manual field specification to automatic field numbering");
        return automatic_count_++;
    }
    has_manual_numbers_ |= first.index >= 0;
    if (has_manual_numbers_ && automatic_count_ > 0) {
        malformed("cannot switch from automatic field numbering to manual field specification");
    }
    return first.index;
}

}  // namespace dy
