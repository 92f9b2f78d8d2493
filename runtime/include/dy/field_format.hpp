// The replacement fields of str.format.
#pragma once

#include <cstdint>

#include "dy/list.hpp"
#include "dy/object.hpp"
#include "dy/str.hpp"

namespace dy {

/// One part of a field's name: `0`, `.real` or `[key]`.
struct field_step {
    str name;
    std::int64_t index = -1;  // If the name is a number.
    bool is_attribute = false;
};

struct replacement_field {
    list<field_step> steps;
    str conversion;
    str spec;
};

/// Walks a pattern and stops at each field, those within a specification first. The caller puts in the field's text.
class field_formatter : public object {
public:
    explicit field_formatter(str pattern, field_formatter* outer = nullptr);

    /// Moves to the next field, and says whether there is one.
    bool advance();
    const replacement_field& field() const { return inner_ ? inner_->field() : field_; }
    void put(const str& text) { inner_ ? inner_->put(text) : void(result_ += text); }
    const str& result() const { return result_; }

private:
    bool at_end() const { return position_ == pattern_.size(); }
    char32_t take() { return pattern_.code_point(position_++); }
    bool copy_literal();
    void read_field();
    void read_spec();
    void split_name(const str& name);
    std::int64_t number_argument(const field_step& first);

    str pattern_;
    field_formatter* outer_;
    ref<field_formatter> inner_;
    std::int64_t position_ = 0;
    std::int64_t automatic_count_ = 0;
    bool has_manual_numbers_ = false;
    replacement_field field_;
    str result_;
};

}  // namespace dy
