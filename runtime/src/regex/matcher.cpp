// A backtracking matcher that walks the tree. What remains to be matched is passed down as a function, so a choice is
// undone simply by returning false.
#include <algorithm>
#include <map>

#include "dy/regex.hpp"
#include "tree.hpp"

namespace dy::detail::re {
namespace {

using form = node::form;
using position = std::int64_t;

/// Borrows a function that matches the rest of the pattern from a position.
class continuation {
public:
    template <class Function>
    continuation(const Function& function)
        : function_(&function),
          call_([](const void* target, position at) { return (*static_cast<const Function*>(target))(at); }) {}

    bool operator()(position at) const { return call_(function_, at); }

private:
    const void* function_;
    bool (*call_)(const void*, position);
};

class matcher {
public:
    matcher(const str& text, position end, std::size_t groups) : text_(text), end_(end), marks_(2 * groups + 1, -1) {
        marks_.back() = 0;
    }

    bool match(const sequence& items, position at, continuation rest) {
        return match(items.data(), items.data() + items.size(), at, rest);
    }

    list<position> marks(position start, position stop) {
        marks_[0] = start;
        marks_[1] = stop;
        return marks_;
    }

private:
    bool accepts(const character_set& set, position at) const {
        return at < end_ && set.contains(text_.code_point(at));
    }

    bool match(const node* item, const node* last, position at, continuation rest) {
        check_stack();
        for (; item != last && item->kind == form::character; ++item, ++at) {
            if (!accepts(item->set, at)) return false;
        }
        if (item == last) return rest(at);
        return match_one(*item, at, [&](position next) { return match(item + 1, last, next, rest); });
    }

    bool match_one(const node& item, position at, continuation rest) {
        switch (item.kind) {
            case form::character: return accepts(item.set, at) && rest(at + 1);
            case form::anchor: return holds(item, at) && rest(at);
            case form::alternatives:
                return std::any_of(item.parts.begin(), item.parts.end(),
                                   [&](const sequence& part) { return match(part, at, rest); });
            case form::capture:
                return match(item.parts[0], at, [&](position next) { return record(item.group, at, next, rest); });
            case form::backreference: return match_again(item, at, rest);
            case form::conditional: return match(item.parts[marks_[2 * item.group] < 0], at, rest);
            case form::repeat:
                return item.parts[0][0].kind == form::character ? repeat_character(item, at, rest)
                                                                : repeat(item, 0, -1, at, rest);
            case form::atomic:
            case form::look: return match_once(item, at, rest);
        }
        unreachable();
    }

    bool holds(const node& anchor, position at) const {
        const auto is_newline = [&](position i) { return i >= 0 && i < end_ && text_.code_point(i) == '\n'; };
        const auto is_word = [&](position i) {
            return i >= 0 && i < end_ && is_word_character(text_.code_point(i), anchor.flags);
        };
        const bool by_line = anchor.flags & multiline;
        switch (anchor.symbol) {
            case '^': return at == 0 || (by_line && is_newline(at - 1));
            case '$': return at == end_ || (is_newline(at) && (by_line || at + 1 == end_));
            case 'A': return at == 0;
            case 'Z': return at == end_;
            default: return end_ > 0 && (is_word(at - 1) != is_word(at)) == (anchor.symbol == 'b');
        }
    }

    bool record(std::size_t group, position start, position stop, continuation rest) {
        const position old_start = std::exchange(marks_[2 * group], start);
        const position old_stop = std::exchange(marks_[2 * group + 1], stop);
        const position old_last = std::exchange(marks_.back(), static_cast<position>(group));
        if (rest(stop)) return true;
        marks_[2 * group] = old_start;
        marks_[2 * group + 1] = old_stop;
        marks_.back() = old_last;
        return false;
    }

    bool match_again(const node& item, position at, continuation rest) const {
        const position start = marks_[2 * item.group], stop = marks_[2 * item.group + 1];
        if (start < 0 || at + (stop - start) > end_) return false;
        for (position i = start; i < stop; ++i, ++at) {
            if (comparable(text_.code_point(i), item.flags) != comparable(text_.code_point(at), item.flags))
                return false;
        }
        return rest(at);
    }

    // The usual kind of repeat, which needs no stack however long it runs.
    bool repeat_character(const node& item, position at, continuation rest) const {
        const character_set& set = item.parts[0][0].set;
        std::int64_t count = 0;
        for (; count < item.max && accepts(set, at + count); ++count) {
            if (item.is_lazy && count >= item.min && rest(at + count)) return true;
        }
        if (item.is_lazy) return count >= item.min && rest(at + count);
        while (count >= item.min && !rest(at + count)) --count;
        return count >= item.min;
    }

    // An optional turn is not started where the one before it was, or an empty match would repeat for ever.
    bool repeat(const node& item, std::int64_t count, position last_start, position at, continuation rest) {
        const auto once_more = [&](position start) {
            return match(item.parts[0], at, [&](position next) { return repeat(item, count + 1, start, next, rest); });
        };
        if (count < item.min) return once_more(last_start);
        if (item.is_lazy && rest(at)) return true;
        if (count < item.max && at != last_start && once_more(at)) return true;
        return !item.is_lazy && rest(at);
    }

    bool match_once(const node& item, position at, continuation rest) {
        const std::vector<position> saved = marks_;
        position stop = at;
        const auto note_stop = [&](position next) {
            if (item.kind == form::atomic) stop = next;
            return true;
        };
        const bool is_found = at >= item.min && match(item.parts[0], at - item.min, note_stop);
        if (is_found != item.is_negated && rest(stop)) return true;
        marks_ = saved;
        return false;
    }

    const str& text_;
    position end_;
    std::vector<position> marks_;
};

class compiled_regex final : public regex {
public:
    compiled_regex(const str& pattern, std::int64_t given_flags) {
        try {
            tree_ = parse(pattern, given_flags);
        } catch (const syntax_error& failure) {
            error_ = failure.message;
        }
    }

    str error() const override { return error_; }
    std::int64_t flags() const override { return tree_.flags; }
    // A deep copy, since threads may share this object.
    list<str> group_names() const override {
        list<str> names;
        for (const str& name : tree_.group_names) names.append(std::string(name));
        return names;
    }

    list<position> find(const str& text, position start, position end, std::int64_t wanted,
                        bool must_advance) const override {
        start = std::clamp<position>(start, 0, text.size());
        end = std::clamp<position>(end, 0, text.size());
        matcher search(text, end, tree_.group_names.size());
        position stop = 0;
        const auto is_acceptable = [&](position at) {
            stop = at;
            return (wanted != whole || at == end) && !(must_advance && at == start);
        };
        for (position at = start; at <= end && (at == start || wanted == anywhere); ++at) {
            if (search.match(tree_.root, at, is_acceptable)) return search.marks(at, stop);
        }
        return {};
    }

private:
    parsed_pattern tree_;
    str error_;
};

}  // namespace
}  // namespace dy::detail::re

dy::ref<dy::regex> dy::regex::compile(const str& pattern, std::int64_t flags) {
    constexpr std::size_t cache_limit = 512;
    thread_local std::map<std::pair<str, std::int64_t>, ref<regex>> cache;
    if (cache.size() >= cache_limit) cache.clear();
    ref<regex>& compiled = cache[{pattern, flags}];
    if (!compiled) compiled = make<detail::re::compiled_regex>(pattern, flags);
    return compiled;
}
