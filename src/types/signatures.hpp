// An annotation of the library, taken apart one level.
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

struct Annotation {
    enum class Form : std::uint8_t {
        anything,
        variable,  ///< `name`
        cls,       ///< `cls`, perhaps with `arguments`
        either,    ///< one of `arguments`, or None if `name` is "Optional"
        via,       ///< whatever has the method `name`
        literal,
        type,
        constant,
        key,
        exception_type,
        never,
        computed,  ///< an expression to evaluate; results only
    };

    Form form = Form::anything;
    std::string name = {};
    Class* cls = nullptr;
    std::vector<ast::Expr*> arguments = {};
    /// `tuple[T, ...]`
    bool is_variadic = false;
};

const Annotation& read_annotation(Typer& t, Module& module, const ast::Expr* expression);
bool is_type_parameter(const ast::Expr* expression);

}  // namespace dy2cpp::types
