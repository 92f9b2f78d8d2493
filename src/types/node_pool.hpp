// Makes the expressions and statements of inference. Most are written by a run or a pass over a loop that is then
// typed again, so those are taken back and used anew.
#pragma once

#include <cstddef>
#include <vector>

#include "ir/ir.hpp"

namespace dy2cpp::types {

class NodePool {
public:
    explicit NodePool(ir::Program::Storage& storage) : storage_(storage) {}

    ir::Expr& make_expression();
    ir::Stmt& make_statement();
    /// Takes back a statement with all that is in it. Nothing may refer to them afterwards.
    void discard(ir::Stmt* statement);
    /// Cuts the block down to its first `kept` statements.
    void discard(ir::Block& block, std::size_t kept = 0);

    /// The discarded ones count too.
    std::size_t statements_made() const { return statements_made_; }

private:
    void discard(ir::Expr* expression);

    ir::Program::Storage& storage_;
    std::vector<ir::Expr*> spare_expressions_;
    std::vector<ir::Stmt*> spare_statements_;
    std::size_t statements_made_ = 0;
};

}  // namespace dy2cpp::types
