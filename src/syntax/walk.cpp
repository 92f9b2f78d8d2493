#include "syntax/walk.hpp"

#include "syntax/dispatch.hpp"

namespace dy2cpp::ast {
namespace {

/// One line for each kind of node, listing its fields in evaluation order.
class Children {
public:
    explicit Children(const ChildVisitor& visitor) : visitor_(visitor) {}

    void operator()(Constant&) {}
    void operator()(Name&) {}
    void operator()(Attribute& node) { each(node.object); }
    void operator()(Subscript& node) { each(node.object, node.index); }
    void operator()(Slice& node) { each(node.start, node.stop, node.step); }
    void operator()(Starred& node) { each(node.value); }
    void operator()(Tuple& node) { each(node.items); }
    void operator()(List& node) { each(node.items); }
    void operator()(Set& node) { each(node.items); }
    void operator()(Dict& node) { each(node.entries); }
    void operator()(Unary& node) { each(node.operand); }
    void operator()(Binary& node) { each(node.left, node.right); }
    void operator()(Boolean& node) { each(node.operands); }
    void operator()(Compare& node) { each(node.operands); }
    void operator()(Conditional& node) { each(node.condition, node.if_true, node.if_false); }
    void operator()(Call& node) { each(node.callee, node.arguments, node.keywords); }
    void operator()(Lambda& node) {
        defaults(node.parameters);
        each(node.parameters, node.body);
    }
    void operator()(Walrus& node) { each(node.value, node.target); }
    void operator()(Comprehension& node) {
        if (node.loop == nullptr) return each(node.clauses, node.key, node.value);
        Block loop{node.loop};
        visit(loop);
        if (loop.size() != 1) throw std::logic_error("a comprehension's loop must stay one statement");
        node.loop = loop.front();
    }
    void operator()(FormattedString& node) { each(node.parts); }
    void operator()(FormattedValue& node) { each(node.value, node.spec); }
    void operator()(Yield& node) { each(node.value); }
    void operator()(YieldFrom& node) { each(node.value); }
    void operator()(Await& node) { each(node.value); }
    void operator()(Helper&) {}

    void operator()(ExpressionStatement& node) { each(node.value); }
    void operator()(Assign& node) { each(node.value, node.targets); }
    void operator()(AugmentedAssign& node) { each(node.target, node.value); }
    void operator()(AnnotatedAssign& node) { each(node.value, node.target, node.annotation); }
    void operator()(Delete& node) { each(node.targets); }
    void operator()(Pass&) {}
    void operator()(Break&) {}
    void operator()(Continue&) {}
    void operator()(Return& node) { each(node.value); }
    void operator()(Raise& node) { each(node.exception, node.cause); }
    void operator()(Assert& node) { each(node.condition, node.message); }
    void operator()(If& node) { each(node.condition, node.body, node.orelse); }
    void operator()(While& node) { each(node.condition, node.body, node.orelse); }
    void operator()(For& node) { each(node.iterable, node.target, node.body, node.orelse); }
    void operator()(Try& node) { each(node.body, node.handlers, node.orelse, node.finally); }
    void operator()(With& node) { each(node.items, node.body); }
    void operator()(Match& node) { each(node.subject, node.cases); }
    void operator()(FunctionDef& node) {
        each(node.decorators);
        defaults(node.parameters);
        each(node.type_parameters, node.parameters, node.returns, node.body, node.name);
    }
    void operator()(ClassDef& node) {
        each(node.decorators, node.type_parameters, node.bases, node.keywords, node.body, node.name);
    }
    void operator()(Import& node) { each(node.aliases); }
    void operator()(ImportFrom& node) { each(node.aliases); }
    void operator()(Global& node) { each(node.names); }
    void operator()(Nonlocal& node) { each(node.names); }
    void operator()(TypeAlias& node) { each(node.type_parameters, node.value, node.name); }
    void operator()(IndexedWhile& node) { each(node.source, node.target, node.body, node.orelse); }
    void operator()(Exit& node) { each(node.value); }
    void operator()(Produce& node) { each(node.key, node.value); }

    void operator()(ValuePattern& node) { each(node.value); }
    void operator()(CapturePattern& node) { each(node.pattern, node.name); }
    void operator()(StarPattern& node) { each(node.name); }
    void operator()(SequencePattern& node) { each(node.items); }
    void operator()(MappingPattern& node) { each(node.keys, node.values, node.rest); }
    void operator()(ClassPattern& node) { each(node.type, node.positional, node.keyword_patterns); }
    void operator()(OrPattern& node) { each(node.alternatives); }

private:
    template <class... Fields>
    void each(Fields&... fields) {
        (visit(fields), ...);
    }
    void defaults(std::vector<Parameter>& parameters) {
        for (Parameter& parameter : parameters) visit(parameter.default_value);
    }

    void visit(Expr*& child) {
        if (child != nullptr && visitor_.expression) visitor_.expression(child);
    }
    void visit(Pattern*& child) {
        if (child != nullptr && visitor_.pattern) visitor_.pattern(child);
    }
    void visit(Block& block) {
        if (visitor_.block) visitor_.block(block);
    }
    void visit(Name* child) { visit_in_place(child); }
    void visit(FormattedString* child) { visit_in_place(child); }
    void visit_in_place(Expr* child) { visit(child); }

    template <class Field>
    void visit(std::vector<Field>& fields) {
        for (Field& field : fields) visit(field);
    }
    void visit(Dict::Entry& entry) { each(entry.key, entry.value); }
    void visit(Keyword& keyword) { each(keyword.value); }
    void visit(Parameter& parameter) { each(parameter.annotation, parameter.name); }
    void visit(TypeParameter& parameter) { each(parameter.bound, parameter.name); }
    void visit(Comprehension::Clause& clause) { each(clause.iterable, clause.target, clause.conditions); }
    void visit(Try::Handler& handler) { each(handler.type, handler.name, handler.body); }
    void visit(With::Item& item) { each(item.manager, item.target); }
    void visit(Match::Case& branch) { each(branch.pattern, branch.guard, branch.body); }
    void visit(Alias& alias) { each(alias.target); }
    void visit(LoopSource& source) { each(source.sources, source.arguments); }

    const ChildVisitor& visitor_;
};

}  // namespace

void visit_children(Node& node, const ChildVisitor& visitor) { dispatch(node, Children(visitor)); }

ChildVisitor for_each_node(const std::function<void(Node&)>& visit) {
    return {
        .expression = [visit](Expr* child) { visit(*child); },
        .block =
            [visit](const Block& block) {
                for (Stmt* statement : block) visit(*statement);
            },
        .pattern = [visit](Pattern* child) { visit(*child); },
    };
}

void walk(const Node& node, const std::function<bool(const Node&)>& visit) {
    ChildVisitor descend;
    const auto enter = [&](Node& current) {
        if (visit(current)) visit_children(current, descend);
    };
    descend = for_each_node(enter);
    enter(const_cast<Node&>(node));  // `descend` replaces nothing
}

}  // namespace dy2cpp::ast
