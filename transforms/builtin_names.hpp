// Which names are sure to mean a built-in.
#pragma once

#include <string_view>

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

class BuiltinNames {
public:
    explicit BuiltinNames(const ast::Module& module);

    /// The name that `expression` is, if nothing in the module can bind it. Otherwise empty.
    std::string_view name_of(const ast::Expr* expression) const;

    /// If so, any name may be rebound.
    bool has_star_import() const { return has_star_import_; }

private:
    bool has_star_import_;
};

}  // namespace dy2cpp::transforms
