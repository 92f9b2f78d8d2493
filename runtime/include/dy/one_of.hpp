// An instance of one of several classes, as C++ callers see a base class or a union of classes.
#pragma once

#include <cstddef>
#include <type_traits>
#include <variant>

#include "dy/identity.hpp"
#include "dy/object.hpp"

namespace dy {

namespace detail {

template <class T, class... Members>
inline constexpr bool is_among = (std::is_same_v<T, Members> || ...);

}  // namespace detail

// A variant of references, whose `->` leads to the methods that all of their classes have. `Methods` declares those,
// and derives from the one_of without none_t.
template <class Methods, class... Members>
class one_of : public std::variant<Members...> {
    using base = std::variant<Members...>;
    static constexpr bool may_be_none = detail::is_among<none_t, Members...>;

public:
    using base::base;

    one_of() = default;
    one_of(std::nullptr_t) requires may_be_none : base(none) {}

    // From fewer classes, such as the subclasses of a subclass.
    template <class... Others>
    requires(detail::is_among<Others, Members...>&&...) one_of(const std::variant<Others...>& other)
        : base(detail::with_member(other, [](const auto& member) { return base(member); })) {}

    explicit operator bool() const noexcept {
        return detail::with_member(*this, [](const auto& member) { return !dy::same(member, none); });
    }

    decltype(auto) operator*() const {
        if constexpr (may_be_none) {
            return detail::with_member(*this, [](const auto& member) -> Methods {
                if constexpr (std::is_same_v<decltype(member), const none_t&>) {
                    unreachable();
                } else {
                    return member;
                }
            });
        } else {
            return static_cast<const Methods&>(*this);
        }
    }

    auto operator->() const {
        if constexpr (may_be_none) {
            return **this;
        } else {
            return &**this;
        }
    }
};

}  // namespace dy
