// The C++ function that a caller passes for a `Callable` parameter.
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

}  // namespace dy
