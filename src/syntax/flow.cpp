// Both questions are searches backwards through the flow graph, from the reads or the changes of one variable.
//
//     x = 1             x is not live after this line,
//     x = 2             but is after this one;
//     f = lambda: x     and it may change after the lambda is created
//     x = 3
#include "syntax/flow.hpp"

#include "syntax/flow_graph.hpp"

namespace dy2cpp::syntax {

using namespace ast;

struct Liveness::Tables {
    using Places = std::unordered_map<const Stmt*, FlowGraph::Point>;

    bool is_live(const Places& places, const Stmt& statement, const Symbol& symbol) {
        const auto place = places.find(&statement);
        if (place == places.end()) return true;
        // Any call may reach a function that reads a global.
        if (symbol.is_captured && symbol.scope->form == Scope::Form::module) return true;
        const auto [entry, is_new] = live_points.try_emplace(&symbol);
        if (is_new) entry->second = graph.reaching(graph.reads[&symbol], &symbol);
        return entry->second[place->second];
    }

    FlowGraph graph;
    std::unordered_map<const Symbol*, std::vector<bool>> live_points = {};  ///< filled on demand
};

Liveness::Liveness(const Block& body) : tables_(std::make_unique<Tables>(Tables{build_flow_graph(body)})) {}

Liveness::~Liveness() = default;

bool Liveness::is_live_after(const Stmt& statement, const Symbol& symbol) const {
    return tables_->is_live(tables_->graph.after, statement, symbol);
}

bool Liveness::is_live_at_head(const Stmt& statement, const Symbol& symbol) const {
    return tables_->is_live(tables_->graph.heads, statement, symbol);
}

bool may_change_after(const Symbol& symbol, const Node& closure) {
    if (symbol.is_rebound_inside) return true;
    const auto* function = as<FunctionDef>(symbol.scope->owner);
    const auto* lambda = as<Lambda>(symbol.scope->owner);
    if (symbol.scope->form == Scope::Form::type_parameters) return false;
    if (function == nullptr && lambda == nullptr) return true;

    // The common case, a parameter that is never assigned, needs no graph.
    for (const Parameter& parameter : function != nullptr ? function->parameters : lambda->parameters) {
        if (parameter.name->symbol == &symbol && symbol.bindings.size() == 1) return false;
    }
    FlowGraph graph = function != nullptr ? build_flow_graph(function->body) : build_flow_graph(*lambda->body);
    const auto creation = graph.closures.find(&closure);
    return creation == graph.closures.end() || graph.reaching(graph.changes[&symbol], nullptr)[creation->second];
}

}  // namespace dy2cpp::syntax
