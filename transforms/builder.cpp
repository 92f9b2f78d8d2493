#include "transforms/builder.hpp"

namespace dy2cpp::transforms {

using namespace ast;

Symbol* Builder::variable(Scope* scope, std::string name) const {
    Symbol* symbol = module_->make_symbol(scope, std::move(name));
    symbol->is_generated = true;
    return symbol;
}

Name* Builder::load(Symbol* symbol) const {
    auto* name = make<Name>();
    name->id = symbol->name;
    name->symbol = symbol;
    return name;
}

Name* Builder::store(Symbol* symbol) const {
    Name* name = load(symbol);
    symbol->bindings.push_back(name);
    return name;
}

Expr* Builder::none() const { return make<Constant>(); }

Expr* Builder::boolean(bool value) const {
    auto* constant = make<Constant>();
    constant->type = Constant::Type::boolean;
    constant->integer = value ? 1 : 0;
    return constant;
}

Expr* Builder::integer(std::int64_t value) const {
    if (value < 0) {  // As the parser gives it: literals have no sign.
        auto* minus = make<Unary>();
        minus->op = UnaryOperator::minus;
        minus->operand = integer(-value);
        return minus;
    }
    auto* constant = make<Constant>();
    constant->type = Constant::Type::integer;
    constant->integer = value;
    return constant;
}

Expr* Builder::string(std::string text) const {
    auto* constant = make<Constant>();
    constant->type = Constant::Type::string;
    constant->text = std::move(text);
    return constant;
}

Expr* Builder::tuple(Expressions items) const {
    auto* node = make<Tuple>();
    node->items = std::move(items);
    return node;
}

Expr* Builder::attribute(Expr* object, std::string name) const {
    auto* node = make<Attribute>();
    node->object = object;
    node->name = std::move(name);
    return node;
}

Expr* Builder::subscript(Expr* object, Expr* index) const {
    auto* node = make<Subscript>();
    node->object = object;
    node->index = index;
    return node;
}

Expr* Builder::helper(std::string name) const {
    auto* node = make<Helper>();
    node->name = std::move(name);
    return node;
}

Call* Builder::call(Expr* callee, Expressions arguments) const {
    auto* node = make<Call>();
    node->callee = callee;
    node->arguments = std::move(arguments);
    return node;
}

Call* Builder::call_helper(std::string name, Expressions arguments) const {
    return call(helper(std::move(name)), std::move(arguments));
}

Expr* Builder::compare(Expr* left, CompareOperator op, Expr* right) const {
    auto* node = make<Compare>();
    node->ops = {op};
    node->operands = {left, right};
    return node;
}

Expr* Builder::negate(Expr* operand) const {
    auto* node = make<Unary>();
    node->op = UnaryOperator::logical_not;
    node->operand = operand;
    return node;
}

Expr* Builder::chain(bool is_and, Expressions operands) const {
    if (operands.empty()) return boolean(is_and);
    if (operands.size() == 1) return operands.front();
    auto* node = make<Boolean>();
    node->is_and = is_and;
    node->operands = std::move(operands);
    return node;
}

Expr* Builder::all_of(Expressions operands) const { return chain(true, std::move(operands)); }

Expr* Builder::any_of(Expressions operands) const { return chain(false, std::move(operands)); }

Stmt* Builder::evaluate(Expr* value) const {
    auto* node = make<ExpressionStatement>();
    node->value = value;
    return node;
}

Stmt* Builder::assign(Expr* target, Expr* value) const {
    auto* node = make<Assign>();
    node->targets = {target};
    node->value = value;
    return node;
}

Stmt* Builder::assign(Symbol* target, Expr* value) const { return assign(store(target), value); }

Stmt* Builder::assign_none(const std::vector<Symbol*>& targets) const {
    auto* node = make<Assign>();
    for (Symbol* target : targets) node->targets.push_back(store(target));
    node->value = none();
    return node;
}

Stmt* Builder::unbind(const std::vector<Symbol*>& targets) const {
    auto* node = make<Delete>();
    for (Symbol* target : targets) node->targets.push_back(store(target));
    return node;
}

If* Builder::if_then(Expr* condition, Block body, Block orelse) const {
    auto* node = make<If>();
    node->condition = condition;
    node->body = std::move(body);
    node->orelse = std::move(orelse);
    return node;
}

namespace {

std::string_view last_identifier(const Expr* source) {
    if (const auto* name = as<Name>(source)) return name->id;
    if (const auto* attribute = as<Attribute>(source)) return attribute->name;
    if (const auto* call = as<Call>(source)) return last_identifier(call->callee);
    if (const auto* subscript = as<Subscript>(source)) return last_identifier(subscript->object);
    return {};
}

}  // namespace

std::string name_after(const Expr* source, std::string_view role) {
    const std::string_view identifier = last_identifier(source);
    // Leading underscores could make the name private to a class.
    const std::size_t start = identifier.find_first_not_of("_0123456789");
    if (start == std::string_view::npos) return std::string(role);
    const std::size_t length = identifier.find_last_not_of('_') + 1 - start;
    return std::string(identifier.substr(start, length)).append("_").append(role);
}

void append(Block& block, const Block& more) { block.insert(block.end(), more.begin(), more.end()); }

void prepend(Block& body, const Block& statements) {
    body.insert(body.begin() + (docstring(body) ? 1 : 0), statements.begin(), statements.end());
}

Block split_off(Block& block, std::size_t first) {
    Block rest(block.begin() + static_cast<std::ptrdiff_t>(first), block.end());
    block.resize(first);
    return rest;
}

}  // namespace dy2cpp::transforms
