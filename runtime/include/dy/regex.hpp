// The patterns of Python's re module.
#pragma once

#include <cstdint>

#include "dy/list.hpp"
#include "dy/object.hpp"
#include "dy/str.hpp"

namespace dy {

class regex : public object {
public:
    /// How much of the text a match must cover.
    enum extent : std::int64_t { anywhere, at_start, whole };

    /// Remembers recent patterns, so it is cheap to call again. A malformed one gives a regex with an error().
    static ref<regex> compile(const str& pattern, std::int64_t flags);

    virtual str error() const = 0;
    /// With those that the pattern itself sets.
    virtual std::int64_t flags() const = 0;
    /// By number, from group 0; empty for a group without a name.
    virtual list<str> group_names() const = 0;

    /// Empty if there is no match. Otherwise the start and end of each group (-1 if it took no part), and then the
    /// number of the group that closed last (0 if none did). `must_advance` rules out an empty match at `start`.
    virtual list<std::int64_t> find(const str& text, std::int64_t start, std::int64_t end, std::int64_t wanted,
                                    bool must_advance) const = 0;
};

}  // namespace dy
