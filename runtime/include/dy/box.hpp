#pragma once

#include <optional>
#include <utility>

#include "dy/object.hpp"

namespace dy {

namespace detail {
[[noreturn, gnu::cold]] void raise_unset_variable(const char* name);
}

// A variable shared between a function and its closures. Copies refer to the same variable.
template <class T>
class box {
public:
    static box create() {
        box result;
        result.cell_ = make<cell>();
        return result;
    }

    // Raises NameError if the variable has no value.
    T& get(const char* name = nullptr) const {
        if (!cell_->value) [[unlikely]] {
            detail::raise_unset_variable(name);
        }
        return *cell_->value;
    }

    bool is_set() const noexcept { return cell_->value.has_value(); }
    void set(T value) const { cell_->value = std::move(value); }
    void unset() const { cell_->value.reset(); }
    const object* identity() const noexcept { return cell_.identity(); }

private:
    struct cell final : object {
        std::optional<T> value;
    };

    ref<cell> cell_;
};

}  // namespace dy
