// Values whose type the code that keeps them does not know.
#pragma once

#include <utility>

#include "dy/exception.hpp"
#include "dy/object.hpp"

namespace dy::detail {

template <class T>
struct holder final : object {
    explicit holder(T held) : value(std::move(held)) {}
    T value;
};

template <class T>
ref<object> erase_type(T value) {
    return make<holder<T>>(std::move(value));
}

// Throws Unsupported with the given words if `erased` does not hold a T.
template <class T>
T recover(const ref<object>& erased, const char* failure) {
    const auto* found = dynamic_cast<const holder<T>*>(erased.get());
    if (!found) throw Unsupported(failure);
    return found->value;
}

}  // namespace dy::detail
