// Keeps the functions and globals that an entry point leads to, in their order.
//
//     def helper(): ...             def main(): pass
//     def main():             ->
//         if False: helper()
#include <algorithm>
#include <unordered_set>

#include "ir/walk.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

template <class Node>
void keep_only(std::vector<Node*>& nodes, const std::vector<Node*>& found) {
    std::unordered_set<const Node*> missing(found.begin(), found.end());
    std::erase_if(nodes, [&](const Node* node) { return missing.erase(node) == 0; });
    for (Node* node : found) {
        if (missing.contains(node)) nodes.push_back(node);
    }
}

}  // namespace

void remove_unreachable(Program& program) {
    std::vector<Function*> functions;
    std::vector<Global*> globals;
    std::unordered_set<const void*> seen;
    const auto reach = [&](Function* function) {
        if (function != nullptr && seen.insert(function).second) functions.push_back(function);
    };

    reach(program.top_level);
    for (Function* function : program.functions) {
        if (function->is_exported) reach(function);
    }
    for (const Type* type : program.types) {
        if (type->kind != Type::Kind::object) continue;
        reach(type->layout->hash);
        reach(type->layout->equals);
        reach(type->layout->text);
    }
    for (std::size_t next = 0; next < functions.size(); ++next) {
        for_each_expression(functions[next]->body, [&](const Expr& node) {
            if (node.op == Expr::Op::call) reach(node.function);
            if (node.op == Expr::Op::global && seen.insert(node.global).second) {
                globals.push_back(node.global);
                reach(node.global->initializer);
            }
        });
    }
    keep_only(program.functions, functions);
    keep_only(program.globals, globals);
}

}  // namespace dy2cpp::optimize
