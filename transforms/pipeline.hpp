// The rewrites that run on every module, in order.
#pragma once

#include <span>
#include <string_view>

#include "syntax/ast.hpp"

namespace dy2cpp::transforms {

struct Pass {
    std::string_view name;
    std::string_view summary;
    void (*run)(ast::Module&);
};

std::span<const Pass> passes();

/// Runs every pass.
void lower(ast::Module& module);

}  // namespace dy2cpp::transforms
