#include "types/typer.hpp"

namespace dy2cpp::types {

using ExprOp = ir::Expr::Op;
using StmtOp = ir::Stmt::Op;

namespace {

const ir::Spelling* spelling_of_tuple(ir::Program& program, const std::vector<Value>& items) {
    if (std::ranges::none_of(items, &Value::spelling)) return nullptr;
    ir::Spelling& spelling = program.storage.spellings.emplace_back();
    spelling.form = ir::Spelling::Form::tuple;
    for (const Value& item : items) spelling.parts.push_back(item.spelling);
    return &spelling;
}

}  // namespace

Typer::Typer(Engine& owner, Specialisation& subject) : engine(owner), types(owner.types), specialisation(subject) {}

ir::Expr* Typer::expression(ExprOp op, const Type* type, std::vector<ir::Expr*> operands) {
    ir::Expr& result = engine.nodes.make_expression();
    result.op = op;
    result.type = engine.handle(type);
    result.operands = std::move(operands);
    return &result;
}

ir::Stmt* Typer::statement(StmtOp op, ir::Expr* value) {
    ir::Stmt& result = engine.nodes.make_statement();
    result.op = op;
    result.range = range;
    result.value = value;
    block->push_back(&result);
    return &result;
}

ir::Variable* Typer::variable(const Type* type, std::string name) {
    ir::Variable& result = engine.program->storage.variables.emplace_back();
    result.name = std::move(name);
    result.type = engine.handle(type);
    return &result;
}

ir::Expr* Typer::place(Value storage) {
    ir::Expr* result = expression(ExprOp::local, storage.type);
    result->variable = storage.variable;
    return result;
}

ir::Expr* Typer::operand(Value value) {
    if (deferred.contains(value.variable)) throw CannotFuse{value.variable};
    if (!value.type->has_one_value) return place(value);
    if (value.type->is(Kind::tuple)) {
        std::vector<ir::Expr*> operands;
        for (const Value& part : items(value)) operands.push_back(operand(part));
        Value storage{types.widen(value.type), variable(value.type, "")};
        storage.variable->is_temporary = true;
        assign(place(storage), expression(ExprOp::make_tuple, value.type, std::move(operands)));
        return place(storage);
    }
    ir::Expr* result = expression(ExprOp::constant, value.type);
    result->literal = value.type->literal;
    result->spelling = value.spelling;
    return result;
}

void Typer::assign(ir::Expr* target, ir::Expr* value) { statement(StmtOp::assign, value)->target = target; }

Value Typer::emit(ir::Expr* value, const Type* type) {
    if (type->is(Kind::never) || type->has_one_value) {
        statement(StmtOp::evaluate, value);
        if (type->is(Kind::never)) unreachable();
        return {type};
    }
    const Value result{type, variable(type, "")};
    result.variable->is_temporary = true;
    assign(place(result), value);
    return result;
}

Value Typer::apply(const ir::Primitive& primitive, const std::vector<Value>& operands, const Type* result) {
    ir::Expr* call = expression(ExprOp::primitive, result);
    call->primitive = engine.primitive(primitive);
    for (const Value& value : operands) call->operands.push_back(operand(value));
    return emit(call, result);
}

Value Typer::convert(Value value, const Type* target) {
    if (target->is(Kind::never)) unreachable();
    if (target->has_one_value) return {target, nullptr, value.spelling};
    if (types.widen(value.type) == types.widen(target)) {
        return value.type->has_one_value ? value : Value{target, value.variable};
    }
    return emit(expression(ExprOp::convert, target, {operand(value)}), target);
}

Value Typer::make_tuple(const std::vector<Value>& parts, Class* record, std::vector<std::string> names) {
    Type shape{.kind = Kind::tuple, .cls = record, .names = std::move(names)};
    for (const Value& part : parts) shape.items.push_back(part.type);
    const Type* type = types.intern(std::move(shape));
    if (type->has_one_value) return {type, nullptr, spelling_of_tuple(*engine.program, parts)};

    // A deferred generator may pass through `*args`, as long as the tuple is only taken apart again.
    const auto waiting =
        std::ranges::find_if(parts, [&](const Value& part) { return deferred.contains(part.variable); });
    if (waiting != parts.end()) {
        const Value result{type, variable(type, "")};
        deferred.emplace(result.variable, DeferredGenerator{});
        know_items(result.variable, parts);
        return result;
    }
    std::vector<ir::Expr*> operands;
    for (const Value& part : parts) operands.push_back(operand(part));
    const Value result = emit(expression(ExprOp::make_tuple, type, std::move(operands)), type);
    know_items(result.variable, parts);
    return result;
}

Value Typer::item(Value tuple, std::size_t index) {
    const Type* type = tuple.type->items[index];
    const std::vector<Value>* known = known_items(tuple);
    if (type->has_one_value) {
        if (known != nullptr) return {type, nullptr, (*known)[index].spelling};
        const bool is_spelled = tuple.spelling != nullptr && index < tuple.spelling->parts.size();
        return {type, nullptr, is_spelled ? tuple.spelling->parts[index] : nullptr};
    }
    if (known != nullptr) return (*known)[index];
    ir::Expr* result = expression(ExprOp::tuple_item, type, {operand(tuple)});
    result->index = index;
    return emit(result, type);
}

std::vector<Value> Typer::items(Value tuple) {
    std::vector<Value> result;
    for (std::size_t i = 0; i < tuple.type->items.size(); ++i) result.push_back(item(tuple, i));
    return result;
}

const std::vector<Value>* Typer::known_items(Value tuple) const {
    const auto known = tuple.type->is(Kind::tuple) ? known_items_.find(tuple.variable) : known_items_.end();
    return known != known_items_.end() ? &known->second : nullptr;
}

void Typer::know_items(const ir::Variable* tuple, std::vector<Value> items) {
    known_items_.emplace(tuple, std::move(items));
}

Value Typer::integer(std::int64_t value) { return {types.with_literal(int_type(), value)}; }
Value Typer::real(double value) { return {types.with_literal(engine.builtin_type("float"), value)}; }
Value Typer::text(std::string value) { return {types.with_literal(str_type(), std::move(value))}; }

void Typer::unreachable() {
    statement(StmtOp::unreachable);
    throw PathEnded{};
}

void Typer::raise(const std::string& exception, const std::string& message) {
    ir::Stmt* raised = statement(StmtOp::raise);
    raised->exception = engine.builtin_class(exception)->exception;
    raised->message = message;
    throw PathEnded{};
}

void Typer::fail(const std::string& exception, const std::string& message, const std::string& help) {
    findings.push_back({.form = Finding::Form::failure,
                        .diagnostic = {range, message, help, {{inner_range, ""}}},
                        .exception = engine.builtin_class(exception),
                        .handled = handled,
                        .is_tolerated = is_lenient});
    ended_in_error = true;
    raise(exception, message);
}

void Typer::refuse(const std::string& message, const std::string& help) {
    report({.form = Finding::Form::refusal, .diagnostic = {range, message, help, {{inner_range, ""}}}});
}

void Typer::report(Finding finding) {
    findings.push_back(std::move(finding));
    ended_in_error = true;
    unreachable();
}

void Typer::note_call(Specialisation* callee) {
    findings.push_back({.diagnostic = {range, ""}, .callee = callee, .handled = handled, .is_tolerated = is_lenient});
}

Cell* Typer::cell_at(Site* where, std::size_t index) {
    ++types.accesses;
    while (where->cells.size() <= index) where->cells.push_back(types.make_cell());
    return where->cells[index]->find();
}

Typer::Checkpoint Typer::checkpoint() const {
    return {block, block->size(), findings.size(), jumps.size(), environment};
}

void Typer::roll_back(const Checkpoint& point) {
    block = point.block;
    engine.nodes.discard(*block, point.statements);
    findings.resize(point.findings);
    jumps.resize(point.jumps);
    environment = point.environment;
}

}  // namespace dy2cpp::types
