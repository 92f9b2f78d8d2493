// Functions that only the translator can provide, as tables by topic.
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

using Values = std::vector<Value>;

struct Intrinsic {
    std::size_t min_arguments;
    std::size_t max_arguments;
    Value (*run)(Typer&, const Values&);
    bool is_builtin = false;
};
constexpr std::size_t many = 1000;
using IntrinsicTable = std::map<std::string, Intrinsic>;

IntrinsicTable reflective_builtins();
IntrinsicTable class_intrinsics();

/// An exception as one of the user's objects, where it is one. It is an instance of one of `classes`.
Value as_raised(Typer& t, Value caught, const std::vector<const Class*>& classes);

Class& class_argument(Typer& t, Value value);
std::string attribute_name(Typer& t, Value name);
/// A tuple of constant strings.
Value texts(Typer& t, const std::vector<std::string>& names);

}  // namespace dy2cpp::types
