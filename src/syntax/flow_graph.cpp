#include "syntax/flow_graph.hpp"

#include <optional>
#include <utility>

#include "syntax/dispatch.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;
using Point = FlowGraph::Point;

class GraphBuilder {
public:
    void visit(const Node* node) {
        if (node == nullptr) return;
        dispatch(*node, [this](const auto& concrete) { add(concrete); });
    }

    void visit(const Block& block) {
        for (const Stmt* statement : block) {
            visit(statement);
            graph_.after[statement] = advance();
        }
    }

    FlowGraph take_graph() { return std::move(graph_); }

private:
    /// Where control goes on each kind of jump. Absent if it leaves the body.
    struct Exits {
        std::optional<Point> on_break, on_continue, on_return, on_exception;
    };
    struct Outcomes {
        Point if_true, if_false;
    };

    Point new_point() {
        graph_.vertices.emplace_back();
        return static_cast<Point>(graph_.vertices.size() - 1);
    }

    void link(Point from, std::optional<Point> to) {
        if (to) graph_.vertices[*to].predecessors.push_back(from);
    }

    /// An exception may be raised on either side of any step.
    Point advance() {
        const Point next = new_point();
        link(current_, next);
        link(current_, exits_.on_exception);
        link(next, exits_.on_exception);
        return current_ = next;
    }

    void merge(Point other) {
        const Point joined = new_point();
        link(current_, joined);
        link(other, joined);
        current_ = joined;
    }

    void jump(std::optional<Point> destination) {
        link(advance(), destination);
        current_ = new_point();
    }

    void visit_all_children(const Node& node) { visit_children(const_cast<Node&>(node), children_); }

    // --------------------------------------------------------------------------------------------------- variables

    void add(const Node& node) { visit_all_children(node); }
    void add(const Name& node) { graph_.reads[node.symbol].push_back(advance()); }

    void bind(const Expr* target) {
        if (const auto* name = as<Name>(target)) {
            graph_.changes[name->symbol].push_back(advance());
            graph_.vertices[current_].overwritten = name->symbol;
        } else if (target == nullptr || target->kind == Kind::Attribute || target->kind == Kind::Subscript) {
            visit(target);
        } else {
            visit_children(const_cast<Expr&>(*target), {[this](const Expr* item) { bind(item); }, {}, {}});
        }
    }

    void add(const Walrus& node) {
        visit(node.value);
        bind(node.target);
    }

    void add(const Assign& node) {
        visit(node.value);
        for (const Expr* target : node.targets) bind(target);
    }

    void add(const AugmentedAssign& node) {
        visit_all_children(node);
        if (node.target->kind == Kind::Name) bind(node.target);
    }

    void add(const AnnotatedAssign& node) {
        visit(node.value);
        if (node.value != nullptr || node.target->kind != Kind::Name) bind(node.target);
        visit(node.annotation);
    }

    void add(const Delete& node) {
        visit_all_children(node);
        for (const Expr* target : node.targets) bind(target);
    }

    void add(const Import& node) { bind_aliases(node.aliases); }
    void add(const ImportFrom& node) { bind_aliases(node.aliases); }

    void bind_aliases(const std::vector<Alias>& aliases) {
        for (const Alias& alias : aliases) bind(alias.target);
    }

    // ------------------------------------------------------------------------------------------------ inner scopes

    void add(const Lambda& node) { add_scope(node, nullptr); }
    void add(const Comprehension& node) { add_scope(node, nullptr); }
    void add(const ClassDef& node) { add_definition(node, node.name); }
    void add(const TypeAlias& node) { add_definition(node, node.name); }

    void add(const FunctionDef& node) {
        if (!node.decorators.empty() || node.name->symbol->bindings.size() > 1) return add_definition(node, node.name);
        // Within this function, its name can only mean itself.
        for (const Parameter& parameter : node.parameters) visit(parameter.default_value);
        bind(node.name);
        add_scope(node, node.name);
    }

    void add_definition(const Stmt& node, const Name* name) {
        add_scope(node, name);
        bind(name);
    }

    /// Reads every name in the scope at once. What the scope binds outside itself may change afterwards.
    void add_scope(const Node& owner, const Name* own_name) {
        const Point creation = advance();
        const Point afterwards = advance();
        walk(owner, [&](const Node& node) {
            if (const auto* name = as<Name>(&node); name != nullptr && name != own_name) {
                graph_.reads[name->symbol].push_back(creation);
            } else if (const auto* walrus = as<Walrus>(&node)) {
                graph_.changes[walrus->target->symbol].push_back(afterwards);
            } else if (const auto* declaration = as<Nonlocal>(&node)) {
                for (const Name* each : declaration->names) graph_.changes[each->symbol].push_back(afterwards);
            } else if (node.kind == Kind::FunctionDef || node.kind == Kind::Lambda ||
                       node.kind == Kind::Comprehension) {
                graph_.closures[&node] = creation;
            }
            return true;
        });
    }

    // -------------------------------------------------------------------------------------------------- conditions

    Outcomes test(const Expr& condition) {
        if (const auto* chain = as<Boolean>(&condition)) {
            const Point cut_short = new_point();
            for (const Expr* operand : chain->operands) {
                const Outcomes outcomes = test(*operand);
                link(chain->is_and ? outcomes.if_false : outcomes.if_true, cut_short);
                current_ = chain->is_and ? outcomes.if_true : outcomes.if_false;
            }
            return chain->is_and ? Outcomes{current_, cut_short} : Outcomes{cut_short, current_};
        }
        if (const auto* unary = as<Unary>(&condition); unary != nullptr && unary->op == UnaryOperator::logical_not) {
            const Outcomes outcomes = test(*unary->operand);
            return {outcomes.if_false, outcomes.if_true};
        }
        visit(&condition);
        const auto* constant = as<Constant>(&condition);
        return {current_, constant != nullptr && constant->integer != 0 ? new_point() : current_};
    }

    template <class Branch>
    void choose(const Expr& condition, const Branch& if_true, const Branch& if_false) {
        const Outcomes outcomes = test(condition);
        current_ = outcomes.if_true;
        visit(if_true);
        const Point first_end = std::exchange(current_, outcomes.if_false);
        visit(if_false);
        merge(first_end);
    }

    void add(const If& node) { choose(*node.condition, node.body, node.orelse); }
    void add(const Conditional& node) { choose(*node.condition, node.if_true, node.if_false); }

    void add(const Boolean& node) {
        const Outcomes outcomes = test(node);
        current_ = outcomes.if_true;
        merge(outcomes.if_false);
    }

    void add(const Compare& node) {
        for (std::size_t i = 0; i < node.operands.size(); ++i) {
            const Point before = current_;
            visit(node.operands[i]);
            if (i > 1) merge(before);
        }
    }

    // --------------------------------------------------------------------------------------------- loops and jumps

    void add(const While& node) {
        const Point head = advance();
        add_loop(node, head, test(*node.condition), nullptr);
    }

    void add(const IndexedWhile& node) {
        add_source(node.source);
        const Point head = advance();
        add_loop(node, head, {head, head}, node.target);
    }

    void add(const For& node) {
        visit(node.iterable);
        const Point head = advance();
        add_loop(node, head, {head, head}, node.target);
    }

    void add_source(const LoopSource& source) {
        for (const LoopSource& inner : source.sources) add_source(inner);
        for (const Expr* argument : source.arguments) visit(argument);
    }

    template <class Loop>
    void add_loop(const Loop& loop, Point head, Outcomes outcomes, const Expr* target) {
        graph_.heads[&loop] = head;
        const Point end = new_point();
        const Exits outer = exits_;
        exits_.on_break = end;
        exits_.on_continue = head;
        current_ = outcomes.if_true;
        bind(target);
        visit(loop.body);
        link(current_, head);
        exits_ = outer;
        current_ = outcomes.if_false;
        visit(loop.orelse);
        merge(end);
    }

    void add(const Break&) { jump(exits_.on_break); }
    void add(const Continue&) { jump(exits_.on_continue); }
    void add(const Return& node) { leave(node, exits_.on_return); }
    void add(const Exit& node) { leave(node, exits_.on_return); }
    void add(const Raise& node) { leave(node, exits_.on_exception); }

    void leave(const Stmt& node, std::optional<Point> destination) {
        visit_all_children(node);
        jump(destination);
    }

    // -------------------------------------------------------------------------------------------------- exceptions

    /// There is one copy of the `finally` block, which may go on to wherever any jump through it was heading.
    void add(const Try& node) {
        const Point head = graph_.heads[&node] = new_point();
        if (node.finally.empty()) return add_handled(node, head);

        const Exits outer = std::exchange(exits_, {new_point(), new_point(), new_point(), new_point()});
        const Exits inner = exits_;
        add_handled(node, head);
        exits_ = outer;
        for (const auto entry : {inner.on_break, inner.on_continue, inner.on_return, inner.on_exception}) merge(*entry);
        visit(node.finally);
        for (const auto kind : {&Exits::on_break, &Exits::on_continue, &Exits::on_return, &Exits::on_exception}) {
            if (!graph_.vertices[*(inner.*kind)].predecessors.empty()) link(current_, outer.*kind);
        }
    }

    void add_handled(const Try& node, Point head) {
        const std::optional<Point> unhandled = std::exchange(exits_.on_exception, head);
        advance();
        visit(node.body);
        exits_.on_exception = unhandled;
        visit(node.orelse);
        const Point end = new_point();
        link(current_, end);

        current_ = head;
        for (const Try::Handler& handler : node.handlers) {
            visit(handler.type);
            const Point unmatched = advance();
            add_handler(handler);
            link(current_, end);
            if (node.is_star) link(current_, unmatched);  // several `except*` clauses can run
            current_ = unmatched;
        }
        link(current_, unhandled);
        current_ = end;
    }

    void add_handler(const Try::Handler& handler) {
        // However the handler ends, its name is deleted.
        const Point deletion = new_point();
        if (handler.name != nullptr) graph_.changes[handler.name->symbol].push_back(deletion);
        const std::optional<Point> outer = std::exchange(exits_.on_exception, deletion);
        link(deletion, outer);
        bind(handler.name);
        visit(handler.body);
        exits_.on_exception = outer;
    }

    /// Lowering leaves few of these, so a coarse picture serves: each part may be skipped or cut short.
    void add(const With& node) { add_unlowered(node); }
    void add(const Match& node) { add_unlowered(node); }
    void add(const Assert& node) { add_unlowered(node); }

    void add_unlowered(const Stmt& node) {
        const Point hub = advance();
        const std::optional<Point> outer = std::exchange(exits_.on_exception, hub);
        const auto touch = [&](const Node* part) {
            add_scope(*part, nullptr);
            walk(*part, [&](const Node& inner) {
                if (const auto* name = as<Name>(&inner)) graph_.changes[name->symbol].push_back(hub);
                return true;
            });
        };
        visit_children(const_cast<Stmt&>(node), {touch, [this](const Block& block) { visit(block); }, touch});
        exits_.on_exception = outer;
        current_ = hub;
    }

    FlowGraph graph_;
    Point current_ = new_point();
    Exits exits_;
    const ChildVisitor children_ = for_each_node([this](const Node& child) { visit(&child); });
};

template <class Body>
FlowGraph build(const Body& body) {
    GraphBuilder builder;
    builder.visit(body);
    return builder.take_graph();
}

}  // namespace

std::vector<bool> FlowGraph::reaching(Points goals, const Symbol* preserved) const {
    std::vector<bool> reached(vertices.size());
    for (const Point goal : goals) reached[goal] = true;
    while (!goals.empty()) {
        const Vertex& vertex = vertices[goals.back()];
        goals.pop_back();
        if (preserved != nullptr && vertex.overwritten == preserved) continue;
        for (const Point earlier : vertex.predecessors) {
            if (!reached[earlier]) goals.push_back(earlier);
            reached[earlier] = true;
        }
    }
    return reached;
}

FlowGraph build_flow_graph(const Block& body) { return build(body); }
FlowGraph build_flow_graph(const Expr& lambda_body) { return build(&lambda_body); }

}  // namespace dy2cpp::syntax
