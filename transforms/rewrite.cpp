#include "transforms/rewrite.hpp"

#include <algorithm>

#include "syntax/walk.hpp"
#include "transforms/builder.hpp"
#include "transforms/control_flow.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

/// What CPython counts against its limit on the way from `statement` into its block `inner`.
int depth_added(Stmt& statement, const Block& inner) {
    if (loop_body(statement) == &inner) return 1;
    if (const auto* with = as<With>(&statement)) return static_cast<int>(with->items.size());
    const auto* attempt = as<Try>(&statement);
    if (attempt == nullptr) return 0;
    const int for_finally = attempt->finally.empty() ? 0 : 1;
    if (&inner == &attempt->body) return for_finally + (attempt->handlers.empty() ? 0 : 1);
    const bool is_handler = &inner != &attempt->orelse && &inner != &attempt->finally;
    return for_finally + (is_handler ? 2 : 0);
}

void rewrite_block(Block& block, Place place, const std::function<Block(Stmt&, Place)>& rewrite) {
    Block result;
    for (Stmt* statement : block) {
        if (auto* function = as<FunctionDef>(statement)) rewrite_block(function->body, {function->scope}, rewrite);
        if (auto* definition = as<ClassDef>(statement)) rewrite_block(definition->body, {definition->scope}, rewrite);
        for_each_block(*statement, [&](Block& inner) {
            rewrite_block(inner, {place.scope, place.block_depth + depth_added(*statement, inner)}, rewrite);
        });
        append(result, rewrite(*statement, place));
    }
    block = std::move(result);
}

}  // namespace

int block_depth(const Block& block) {
    int depth = 0;
    for (Stmt* statement : block) {
        for_each_block(*statement, [&](Block& inner) {
            depth = std::max(depth, depth_added(*statement, inner) + block_depth(inner));
        });
    }
    return depth;
}

void rewrite_statements(Module& module, const std::function<Block(Stmt&, Place)>& rewrite) {
    rewrite_block(module.body, {module.scope}, rewrite);
}

void rewrite_expressions(Module& module, const std::function<void(Expr*&)>& rewrite) {
    for (Stmt* statement : module.body) rewrite_expressions(*statement, rewrite);
}

void rewrite_expressions(Stmt& root, const std::function<void(Expr*&)>& rewrite) {
    ChildVisitor visitor;
    visitor.expression = [&](Expr*& expression) {
        visit_children(*expression, visitor);
        rewrite(expression);
    };
    visitor.block = [&](Block& block) {
        for (Stmt* statement : block) visit_children(*statement, visitor);
    };
    visitor.pattern = [&](Pattern*& pattern) { visit_children(*pattern, visitor); };
    visit_children(root, visitor);
}

void walk_block(const Block& block, const std::function<void(const Node&)>& visit) {
    for (const Stmt* statement : block) {
        walk(*statement, [&](const Node& node) {
            visit(node);
            return true;
        });
    }
}

void for_each_block(Stmt& statement, const std::function<void(Block&)>& visit) {
    if (statement.kind == Kind::FunctionDef || statement.kind == Kind::ClassDef) return;
    ChildVisitor visitor;
    visitor.block = [&](Block& block) {
        if (!block.empty()) visit(block);
    };
    visit_children(statement, visitor);
}

}  // namespace dy2cpp::transforms
