#pragma once

#include <cstdint>
#include <utility>

#include "dy/dict.hpp"
#include "dy/erased.hpp"
#include "dy/key.hpp"
#include "dy/list.hpp"
#include "dy/object.hpp"

namespace dy {

// The copies that a deepcopy has made so far, of whatever types, by the id of their originals.
class copy_memo {
public:
    bool contains(std::int64_t original) const { return copies_.contains(original); }

    template <class T>
    void set(std::int64_t original, T copy) const {
        copies_.set(original, detail::erase_type(std::move(copy)));
    }

    // An id must not be used again while it is a key.
    template <class T>
    void keep_alive(T original) const {
        originals_.append(detail::erase_type(std::move(original)));
    }

    template <class T>
    T copy_of(const T& original) const {
        return detail::recover<T>(copies_[dy::id(original)],
                                  "__deepcopy__ gave a shared object a copy of another type");
    }

    const object* identity() const noexcept { return copies_.identity(); }

private:
    dict<std::int64_t, ref<object>> copies_;
    list<ref<object>> originals_;
};

}  // namespace dy
