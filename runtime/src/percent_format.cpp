#include "dy/percent_format.hpp"

#include <algorithm>
#include <cmath>

#include "dy/floating.hpp"
#include "dy/format.hpp"
#include "failure.hpp"
#include "format_spec.hpp"

namespace dy {
namespace {

using detail::fail;
using detail::format_spec;
using detail::is_one_of;

class pattern_walker final : public percent_formatter {
public:
    pattern_walker(str pattern, bool is_bytes, bool has_mapping)
        : pattern_(std::move(pattern)), is_bytes_(is_bytes), has_mapping_(has_mapping) {}

    bool advance() override {
        if (needed_ == need::value) {
            if (!copy_literal()) return false;
            read_key();
            read_flags();
            if (read_count(spec_.width, need::width)) return true;
        }
        if (needed_ != need::precision && take('.')) {
            if (read_count(spec_.precision, need::precision)) return true;
        }
        if (is_one_of(peek(), U"hlL")) ++position_;
        spec_.type = peek();
        ++position_;
        needed_ = need::value;
        return true;
    }

    str conversion() const override { return needed_ == need::value ? str::from_code_point(spec_.type) : "*"; }
    bool has_key() const override { return has_key_; }
    str key() const override { return key_; }
    str result() const override { return result_; }

    void put_text(const str& text) override {
        if (spec_.type == 'c' && text.size() != 1) reject("str");
        const bool is_cut = spec_.precision >= 0 && spec_.type != 'c';
        result_ += spec_.pad(is_cut ? text.slice({}, spec_.precision) : text);
    }

    void put_int(std::int64_t value, const str& type_name) override {
        if (needed_ == need::width) {
            if (value < 0) spec_.align = '<';
            spec_.width = int_abs(value);
        } else if (needed_ == need::precision) {
            spec_.precision = std::max<std::int64_t>(value, 0);
        } else if (spec_.type == 'c') {
            if (is_bytes_ && (value < 0 || value > 255)) raise(OverflowError::type, "%c arg not in range(256)");
            put_text(detail::character_for(value));
        } else if (is_one_of(spec_.type, U"diuoxX")) {
            result_ += numeric_spec().layout_int(value);
        } else {
            put_float(static_cast<double>(value), type_name);
        }
    }

    void put_float(double value, const str& type_name) override {
        if (needed_ != need::value || !is_one_of(spec_.type, U"diueEfFgG")) reject(type_name);
        if (is_one_of(spec_.type, U"diu")) {
            if (!std::isfinite(value)) detail::throw_unrepresentable(value);
            const str digits = str(detail::fixed_text(std::trunc(std::fabs(value)), 0)).zfill(spec_.precision);
            result_ += numeric_spec().layout(value <= -1, "", digits.narrow());
        } else {
            result_ += numeric_spec().layout_float(value, spec_.style_of_floats("float"));
        }
    }

    [[noreturn]] void reject(const str& type_name) const override {
        const char32_t type = spec_.type;
        const str directive = "%" + conversion();
        if (needed_ != need::value) raise(TypeError::type, "* wants int");
        if (is_one_of(type, U"diuoxX")) {
            const char* wanted = is_one_of(type, U"diu") ? "a real number" : "an integer";
            fail(TypeError::type, {directive, " format: ", wanted, " is required, not ", type_name});
        }
        if (is_one_of(type, U"eEfFgG")) {
            fail(TypeError::type,
                 {is_bytes_ ? "float argument required, not " : "must be real number, not ", type_name});
        }
        if (type == 'c') {
            raise(TypeError::type,
                  is_bytes_ ? "%c requires an integer in range(256) or a single byte" : "%c requires int or char");
        }
        if (is_bytes_ && is_one_of(type, U"sb")) {
            fail(TypeError::type,
                 {"%b requires a bytes-like object, or an object that implements __bytes__, not '", type_name, "'"});
        }
        fail(ValueError::type, {"unsupported format character '", type >= 31 && type < 127 ? conversion() : "?", "' (",
                                format(std::int64_t{type}, "#x"), ") at index ", position_ - 1});
    }

private:
    enum class need { value, width, precision };

    char32_t peek() const {
        if (position_ == pattern_.size()) raise(ValueError::type, "incomplete format");
        return pattern_.code_point(position_);
    }

    bool take(char32_t wanted) {
        const bool found = peek() == wanted;
        position_ += found;
        return found;
    }

    // Goes to just after the % of the next directive.
    bool copy_literal() {
        while (true) {
            const std::int64_t mark = pattern_.find("%", position_);
            result_ += pattern_.slice(position_, mark < 0 ? pattern_.size() : mark);
            position_ = mark < 0 ? pattern_.size() : mark + 1;
            if (mark < 0 || !take('%')) return mark >= 0;
            result_ += "%";
        }
    }

    void read_key() {
        has_key_ = take('(');
        if (!has_key_) return;
        if (!has_mapping_) raise(TypeError::type, "format requires a mapping");
        const std::int64_t start = position_;
        for (int depth = 1; depth > 0; ++position_) {
            if (position_ == pattern_.size()) raise(ValueError::type, "incomplete format key");
            depth += (peek() == '(') - (peek() == ')');
        }
        key_ = pattern_.slice(start, position_ - 1);
    }

    void read_flags() {
        spec_ = {};
        has_zero_flag_ = false;
        for (; is_one_of(peek(), U"-+ #0"); ++position_) {
            const char32_t flag = peek();
            if (flag == '-') spec_.align = '<';
            if (flag == '+' || (flag == ' ' && spec_.sign == 0)) spec_.sign = flag;
            spec_.is_alternate |= flag == '#';
            has_zero_flag_ |= flag == '0';
        }
    }

    // Says whether the count is to come from the values instead.
    bool read_count(std::int64_t& count, need otherwise) {
        if (take('*')) {
            needed_ = otherwise;
            return true;
        }
        count = std::max<std::int64_t>(detail::take_number(pattern_, position_), 0);
        return false;
    }

    format_spec numeric_spec() const {
        format_spec spec = spec_;
        if (has_zero_flag_ && spec.align != '<') {
            spec.fill = '0';
            spec.align = '=';
        }
        return spec;
    }

    str pattern_;
    bool is_bytes_;
    bool has_mapping_;
    std::int64_t position_ = 0;
    need needed_ = need::value;
    format_spec spec_;
    bool has_zero_flag_ = false;
    bool has_key_ = false;
    str key_;
    str result_;
};

}  // namespace

ref<percent_formatter> percent_formatter::create(const str& pattern, bool is_bytes, bool has_mapping) {
    return make<pattern_walker>(pattern, is_bytes, has_mapping);
}

}  // namespace dy
