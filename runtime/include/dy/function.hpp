// The C++ function that a caller passes for a `Callable` parameter, or gets for a `Callable` result.
#pragma once

#include <type_traits>
#include <utility>

#include "dy/object.hpp"

namespace dy {

template <class Signature>
class function;

// A handle: copies share one copy of the lambda, function pointer or other callable that it was made from.
template <class Result, class... Parameters>
class function<Result(Parameters...)> {
public:
    using result_type = Result;

    function() noexcept = default;

    template <class Callable>
    requires(!std::is_same_v<Callable, function> && std::is_invocable_r_v<Result, Callable&, Parameters&...>)
        function(Callable callable)
        : target_(make<holder<Callable>>(std::move(callable))) {}

    // For a name that has overloads, such as std::sin.
    function(Result (*pointer)(Parameters...)) : target_(make<holder<Result (*)(Parameters...)>>(pointer)) {}

    Result operator()(Parameters... arguments) const { return target_->call(arguments...); }

    const object* identity() const noexcept { return target_.identity(); }
    bool operator==(const function&) const = default;

private:
    struct target : object {
        virtual Result call(Parameters&... arguments) = 0;
    };

    template <class Callable>
    struct holder final : target {
        explicit holder(Callable held) : callable(std::move(held)) {}
        Result call(Parameters&... arguments) override { return static_cast<Result>(callable(arguments...)); }
        Callable callable;
    };

    ref<target> target_;
};

namespace detail {

// Not part of the lambda below, where g++ 12 crashes on a captured pack under `if constexpr`.
template <class Result, class Code, class... Arguments>
Result call_for(const Code& code, Arguments&... arguments) {
    if constexpr (std::is_same_v<decltype(code(arguments...)), never>) {
        code(arguments...);
        unreachable();
    } else {
        return static_cast<Result>(code(arguments...));
    }
}

}  // namespace detail

// A function that calls `code` with what a closure has captured, if anything, and then its own arguments.
template <class Function, class Code, class... Captured>
Function closure(Code code, Captured... captured) {
    return [=](auto&... arguments) {
        return detail::call_for<typename Function::result_type>(code, captured..., arguments...);
    };
}

}  // namespace dy
