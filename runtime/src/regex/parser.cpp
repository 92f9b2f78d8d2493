// Recursive descent over Python's pattern syntax.
#include <algorithm>
#include <optional>

#include "../format_spec.hpp"
#include "dy/format.hpp"
#include "dy/integer.hpp"
#include "scanner.hpp"

namespace dy::detail::re {
namespace {

using form = node::form;

/// How many characters something matches, if that is always the same.
using fixed_width = std::optional<std::int64_t>;

std::int64_t flag_named(char32_t letter) {
    switch (letter) {
        case 'i': return ignore_case;
        case 'm': return multiline;
        case 's': return dot_all;
        case 'u': return unicode_classes;
        case 'x': return verbose;
        case 'a': return ascii_classes;
        default: return 0;
    }
}

class parser : scanner {
public:
    parser(const str& pattern, std::int64_t flags) : scanner(pattern), flags_(flags) {}

    parsed_pattern run() {
        result_.root = read_alternatives();
        if (!at_end()) fail("unbalanced parenthesis", position_);
        for (const auto& [group, position] : conditions_) {
            if (group >= group_count()) fail("invalid group reference " + repr(group), position);
        }
        result_.flags = flags_ & ascii_classes ? flags_ : flags_ | unicode_classes;
        return std::move(result_);
    }

private:
    std::int64_t group_count() const { return std::ssize(result_.group_names); }

    sequence read_alternatives() {
        check_stack();
        node choice{form::alternatives};
        do {
            choice.parts.push_back(read_sequence());
        } while (take_if('|'));
        return choice.parts.size() == 1 ? std::move(choice.parts[0]) : sequence{std::move(choice)};
    }

    sequence read_sequence() {
        sequence items;
        bool follows_repeat = false;
        while (skip_layout(), !at_end() && !is_one_of(peek(), U"|)")) {
            const std::int64_t start = position_;
            if (std::optional<node> repeat = read_quantifier()) {
                if (items.empty() || items.back().kind == form::anchor) fail("nothing to repeat", start);
                if (follows_repeat) fail("multiple repeat", start);
                repeat->parts = {{std::move(items.back())}};
                repeat->is_lazy = take_if('?');
                items.back() = !repeat->is_lazy && take_if('+') ? node{form::atomic, {{*repeat}}} : std::move(*repeat);
                follows_repeat = true;
            } else if (std::optional<node> atom = read_atom()) {
                items.push_back(std::move(*atom));
                follows_repeat = false;
            }
        }
        return items;
    }

    void skip_layout() {
        while ((flags_ & verbose) && is_one_of(peek(), U" \t\n\r\v\f#")) {
            if (take() != '#') continue;
            while (!at_end() && take() != '\n') continue;
        }
    }

    std::optional<node> read_quantifier() {
        const std::int64_t start = position_;
        if (take_if('*')) return node{.kind = form::repeat, .min = 0, .max = unbounded};
        if (take_if('+')) return node{.kind = form::repeat, .min = 1, .max = unbounded};
        if (take_if('?')) return node{.kind = form::repeat, .min = 0, .max = 1};
        if (peek(1) == '}' || !take_if('{')) return std::nullopt;
        const std::int64_t low = take_digits(10, 18), high = take_if(',') ? take_digits(10, 18) : low;
        if (!take_if('}')) {
            position_ = start;  // The brace is an ordinary character.
            return std::nullopt;
        }
        if (high >= 0 && high < low) fail("min repeat greater than max repeat", start + 1);
        return node{.kind = form::repeat, .min = std::max<std::int64_t>(low, 0), .max = high < 0 ? unbounded : high};
    }

    /// Empty for a comment, or for flags that apply to the whole pattern.
    std::optional<node> read_atom() {
        const char32_t c = take();
        if (c == '(') return read_group(position_ - 1);
        if (c == '^' || c == '$') return node{.kind = form::anchor, .symbol = c, .flags = flags_};
        if (c == '\\' && is_one_of(peek(), U"AZbB"))
            return node{.kind = form::anchor, .symbol = take(), .flags = flags_};
        const bool is_octal = peek() == '0' || (is_digit_ahead(0, 8) && is_digit_ahead(1, 8) && is_digit_ahead(2, 8));
        if (c == '\\' && is_digit_ahead(0, 10) && !is_octal) {
            const std::int64_t start = position_, group = take_digits(10, 2);
            if (group >= group_count()) fail("invalid group reference " + repr(group), start);
            return backreference(static_cast<std::size_t>(group), start - 1);
        }
        node result{form::character};
        character_set& set = result.set;
        set.flags = flags_;
        if (c == '[') {
            read_set(set);
        } else if (c == '\\') {
            read_escape(set);
        } else if (c == '.') {
            set.is_negated = true;
            if (!(flags_ & dot_all)) set.ranges.emplace_back('\n', '\n');
        } else {
            set.ranges.emplace_back(c, c);
        }
        set.finish();
        return result;
    }

    node backreference(std::size_t group, std::int64_t position) const {
        if (std::count(open_groups_.begin(), open_groups_.end(), group))
            fail("cannot refer to an open group", position);
        return {.kind = form::backreference, .flags = flags_, .group = group};
    }

    std::optional<node> read_group(std::int64_t opening) {
        if (!take_if('?')) return read_capture("", opening);
        if (at_end()) fail("unexpected end of pattern", position_);
        if (flag_named(peek()) != 0 || peek() == '-') return read_flagged(opening);
        const char32_t kind = take();
        const std::int64_t name_start = position_ + 1;
        if (kind == ':') return node{form::alternatives, {read_body(opening)}};
        if (kind == '>') return node{form::atomic, {read_body(opening)}};
        if (kind == '=' || kind == '!')
            return node{.kind = form::look, .parts = {read_body(opening)}, .is_negated = kind == '!'};
        if (kind == '<' && is_one_of(peek(), U"=!")) return read_look_behind(opening);
        if (kind == '(') return read_conditional(opening);
        if (kind == 'P' && take_if('<')) return read_capture(read_name('>'), opening);
        if (kind == 'P' && take_if('=')) return backreference(group_named(read_name(')'), name_start), name_start);
        if (kind == '#') {
            position_ = pattern_.find(")", position_) + 1;
            if (position_ == 0) fail("missing ), unterminated comment", opening);
            return std::nullopt;
        }
        if (is_one_of(kind, U"P<") && at_end()) fail("unexpected end of pattern", position_);
        if (is_one_of(kind, U"P<")) take();
        fail("unknown extension " + text_from(opening + 1), opening + 1);
    }

    void close_group(std::int64_t opening) {
        if (!take_if(')')) fail("missing ), unterminated subpattern", opening);
    }

    sequence read_body(std::int64_t opening) {
        sequence body = read_alternatives();
        close_group(opening);
        return body;
    }

    str read_name(char32_t terminator) {
        const std::int64_t start = position_;
        while (!at_end() && peek() != terminator) take();
        str name = text_from(start);
        if (name.empty()) fail("missing group name", start);
        if (!take_if(terminator)) fail("missing " + str::from_code_point(terminator) + ", unterminated name", start);
        if (!name.isidentifier()) fail("bad character in group name " + repr(name), start);
        return name;
    }

    std::size_t group_named(const str& name, std::int64_t position) const {
        const std::vector<str>& names = result_.group_names;
        const auto found = std::find(names.begin(), names.end(), name);
        if (found == names.end()) fail("unknown group name " + repr(name), position);
        return static_cast<std::size_t>(found - names.begin());
    }

    node read_capture(const str& name, std::int64_t opening) {
        std::vector<str>& names = result_.group_names;
        if (!name.empty() && std::count(names.begin(), names.end(), name)) {
            fail(concatenate("redefinition of group name ", repr(name), " as group ", repr(group_count()),
                             "; was group ", repr(static_cast<std::int64_t>(group_named(name, 0)))),
                 position_ - name.size() - 1);
        }
        const std::size_t group = names.size();
        names.push_back(name);
        group_widths_.emplace_back();
        open_groups_.push_back(group);
        node result{.kind = form::capture, .parts = {read_body(opening)}, .group = group};
        open_groups_.pop_back();
        group_widths_[group] = width_of(result);
        return result;
    }

    node read_look_behind(std::int64_t opening) {
        const bool is_negated = take() == '!';
        const sequence body = read_body(opening);
        const fixed_width width = width_of(body);
        if (!width) throw syntax_error{"look-behind requires fixed-width pattern"};
        return {.kind = form::look, .parts = {body}, .min = *width, .is_negated = is_negated};
    }

    node read_conditional(std::int64_t opening) {
        const std::int64_t start = position_, number = take_digits(10, 18);
        node result{form::conditional};
        if (number >= 0 && take_if(')')) {
            if (number == 0) fail("bad group number", start);
            conditions_.emplace_back(number, start);
            result.group = static_cast<std::size_t>(number);
        } else {
            position_ = start;
            result.group = group_named(read_name(')'), start);
        }
        result.parts.push_back(read_sequence());
        result.parts.push_back(take_if('|') ? read_sequence() : sequence());
        if (peek() == '|') fail("conditional backref with more than two branches", position_);
        close_group(opening);
        return result;
    }

    std::optional<node> read_flagged(std::int64_t opening) {
        const auto read_flags = [this] {
            std::int64_t named = 0;
            while (flag_named(peek()) != 0) named |= flag_named(take());
            return named;
        };
        const std::int64_t outer = flags_, added = read_flags();
        flags_ = (added & unicode_classes ? flags_ & ~ascii_classes : flags_) | added;
        if (take_if(')')) {
            if (opening != global_flags_end_ && !((outer & verbose) && pattern_.slice({}, opening).isspace())) {
                fail("global flags not at the start of the expression", opening);
            }
            global_flags_end_ = position_;
            return std::nullopt;
        }
        const bool removes = take_if('-');
        if (removes && flag_named(peek()) == 0) fail("missing flag", position_);
        flags_ &= ~read_flags();
        if (!take_if(':')) {
            const bool is_letter = !at_end() && str::from_code_point(peek()).isalpha();
            fail(is_letter ? "unknown flag" : removes ? "missing :" : "missing -, : or )", position_);
        }
        node result{form::alternatives, {read_body(opening)}};
        flags_ = outer;
        return result;
    }

    fixed_width width_of(const sequence& items) const {
        std::int64_t total = 0;
        for (const node& item : items) {
            const fixed_width width = width_of(item);
            if (!width) return std::nullopt;
            total = add(total, *width);
        }
        return total;
    }

    fixed_width width_of(const node& item) const {
        if (item.kind == form::character) return 1;
        if (item.kind == form::anchor || item.kind == form::look) return 0;
        if (item.kind == form::backreference) return group_widths_[item.group];
        const fixed_width first = width_of(item.parts[0]);
        if (item.kind == form::repeat && first != 0) {
            if (item.max == 0) return 0;
            return first && item.min == item.max ? fixed_width(multiply(*first, item.min)) : std::nullopt;
        }
        const auto differs = [&](const sequence& part) { return width_of(part) != first; };
        return std::any_of(item.parts.begin() + 1, item.parts.end(), differs) ? std::nullopt : first;
    }

    std::int64_t flags_;
    std::int64_t global_flags_end_ = 0;
    parsed_pattern result_;
    std::vector<fixed_width> group_widths_{std::nullopt};
    std::vector<std::size_t> open_groups_;
    std::vector<std::pair<std::int64_t, std::int64_t>> conditions_;  // Each group that one tests, and where.
};

}  // namespace

parsed_pattern parse(const str& pattern, std::int64_t flags) { return parser(pattern, flags).run(); }

}  // namespace dy::detail::re
