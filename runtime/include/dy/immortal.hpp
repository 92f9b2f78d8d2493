// Reference counts are not atomic, so a module's constants stop being counted before threads may share them.
#pragma once

#include <optional>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "dy/core.hpp"

namespace dy {

namespace detail {

// Keeps a block that will never be freed within reach, so that leak checkers do not report it.
void keep_reachable(const void* block);

class immortalizer {
public:
    template <class T>
    void visit(const T& value) {
        if constexpr (requires { value.make_immortal(); }) {
            value.make_immortal();
        } else if constexpr (requires { value.as_operand(); }) {
            visit_array(value);
        } else if constexpr (requires { typename T::element_type; }) {
            if (claim(value.identity())) postpone(*value);
        } else if constexpr (requires { requires std::is_same_v<decltype(value.identity()), const object*>; }) {
            if (claim(value.identity())) visit_items(value);
        }
    }
    template <class T>
    void visit(const std::optional<T>& value) {
        if (value) visit(*value);
    }
    template <variant_value T>
    void visit(const T& value) {
        std::visit([this](const auto& member) { this->visit(member); }, value);
    }
    template <fixed_tuple T>
    void visit(const T& value) {
        std::apply([&](const auto&... items) { (this->visit(items), ...); }, detail::items_of(value));
    }

    void finish() {
        while (!waiting_.empty()) {
            const task next = waiting_.back();
            waiting_.pop_back();
            next.visit_fields(*this, next.target);
        }
    }

private:
    struct task {
        const void* target;
        void (*visit_fields)(immortalizer&, const void*);
    };

    static bool claim(const object* target) {
        if (!target || !stop_counting(target)) return false;
        keep_reachable(target);
        return true;
    }

    template <class Array>
    static void visit_array(const Array& array) {
        claim(buffer_of(array));
    }

    // Objects wait their turn, so that a long chain of them takes little stack.
    template <class T>
    void postpone(const T& target) {
        if constexpr (requires { target.dy_fields(); }) {
            waiting_.push_back({&target, [](immortalizer& self, const void* fields) {
                                    self.visit(static_cast<const T*>(fields)->dy_fields());
                                }});
        }
    }

    template <class T>
    void visit_items(const T& value) {
        if constexpr (requires { (*value.begin()).second; }) {
            for (const auto& entry : value) visit(entry.first), visit(entry.second);
        } else if constexpr (requires { value.begin(); }) {
            for (const auto& item : value) visit(item);
        } else if constexpr (requires { value.is_set(); }) {
            if (value.is_set()) visit(value.get());
        }
    }

    std::vector<task> waiting_;
};

}  // namespace detail

// Makes the values immortal, with all that they lead to. A translated class lists its fields in dy_fields().
template <class... Values>
void make_immortal(const Values&... values) {
    detail::immortalizer walk;
    (walk.visit(values), ...);
    walk.finish();
}

template <class T>
T immortal(T value) {
    make_immortal(value);
    return value;
}

}  // namespace dy
