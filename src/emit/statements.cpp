// Declarations and simple statements.
#include <algorithm>
#include <map>

#include "emit/function_writer.hpp"
#include "emit/literals.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

std::string name_for_type(const Type& type) {
    static const std::map<std::string_view, std::string> nouns = {
        {"bool", "condition"}, {"str", "text"},     {"bytes", "data"},  {"list", "items"},
        {"tuple", "items"},    {"dict", "entries"}, {"set", "members"}, {"ndarray", "array"},
    };
    if (const auto found = nouns.find(type.name); found != nouns.end()) return found->second;
    const bool is_nameless = type.kind == Type::Kind::alternatives || is_arithmetic(type);
    return is_nameless ? "value" : snake_case(type.name);
}

/// A name for a generated variable, from what it holds.
std::string suggest_name(const Variable& variable, const Expr* value) {
    if (!variable.name.empty()) return variable.name;
    if (value == nullptr || variable.type->kind == Type::Kind::object) return name_for_type(*variable.type);
    switch (value->op) {
        case Expr::Op::global: return snake_case(value->global->name) + "_value";
        case Expr::Op::local: return "old_" + value->variable->name;
        case Expr::Op::call:
            if (value->function->name.starts_with('_')) return name_for_type(*variable.type);
            return snake_case(identifier(value->function->name)) + "_result";
        default: return name_for_type(*variable.type);
    }
}

/// `x = x + y` for a type whose `+=` does the same.
std::string compound_operator(const Stmt& assignment) {
    const Expr& value = *assignment.value;
    const Variable* target = assigned_variable(assignment);
    if (target == nullptr || value.op != Expr::Op::primitive || value.operands.size() != 2) return "";
    const std::string& pattern = value.primitive->pattern;
    const Expr& left = *value.operands[0];
    const bool is_moved = left.op == Expr::Op::primitive && left.primitive->pattern == "std::move($0)";
    if (value.type->cpp == "dy::str" && pattern == "$0 + $1" && is_moved && is_local(left.operands[0], target)) {
        return "+=";
    }
    if (!is_local(&left, target) || value.operands[1]->type != value.type) return "";
    if (value.type->cpp != "double" && value.type->cpp != "std::int64_t") return "";
    for (const std::string token : {"+", "-", "*", "/", "&", "|", "^"}) {
        if (pattern == "$0 " + token + " $1") return token + "=";
    }
    return "";
}

/// Whether the expression shows its type, as `dy::make<Order>()` does, so that a declaration need not repeat it.
bool names_its_type(const Expr& value) {
    if (value.op == Expr::Op::call) return constructs(*value.function);
    if (value.op != Expr::Op::primitive) return value.op == Expr::Op::allocate;
    const std::string& pattern = value.primitive->pattern;
    const std::string_view callee = std::string_view(pattern).substr(0, pattern.find_first_of("({"));
    return callee.find("$R") != std::string::npos && pattern.find('.') == std::string::npos &&
           !is_recursive(*value.type);
}

/// Whether C++ knows by itself that control does not pass the statement.
bool never_ends(const Stmt* statement) {
    if (statement == nullptr) return false;
    const Expr* value = statement->value;
    return statement->op == Stmt::Op::evaluate && value->op == Expr::Op::call &&
           value->type->kind == Type::Kind::never && !value->function->is_exported;
}

}  // namespace

const std::string& FunctionWriter::declare(const Variable& variable, const Expr* value) {
    return expressions_.locals[&variable] = names_.claim(suggest_name(variable, value), variable.is_named);
}

void FunctionWriter::write_scope(Statements statements) {
    const std::size_t mark = names_.mark();
    write_statements(statements);
    names_.release(mark);
}

void FunctionWriter::write_statements(Statements statements) {
    for (std::size_t i = 0; i < statements.size();) {
        const Stmt& statement = *statements[i];
        const std::string_view beside = write_remarks(statement, i == 0);
        const std::size_t first_line = out_.size();
        for (const Variable* variable : scopes_.declared_before(statement)) {
            out_.add(types_.spell(*variable->type) + " " + declare(*variable) + "{};");
        }
        if (!is_in_kernel_) line_tracker_.update(statement, out_);
        const std::size_t unpacked = write_unpacking(statements.subspan(i));
        if (unpacked == 0) write_statement(statement, i > 0 ? statements[i - 1] : nullptr);
        if (!beside.empty()) out_.remark_on(first_line, beside);
        i += std::max<std::size_t>(unpacked, 1);
    }
}

std::string_view FunctionWriter::write_remarks(const Stmt& statement, bool is_first) {
    if (is_in_kernel_ || function_.is_library) return {};
    const Remarks remarks = remarks_.take(statement.range);
    if (remarks.follows_blank_line && !is_first) out_.separate();
    for (const std::string_view text : remarks.above) out_.remark(text);
    if (!is_compound(statement)) return remarks.beside;
    if (!remarks.beside.empty()) out_.remark(remarks.beside);
    return {};
}

void FunctionWriter::write_statement(const Stmt& statement, const Stmt* previous) {
    switch (statement.op) {
        case Stmt::Op::evaluate: return write_evaluation(*statement.value);
        case Stmt::Op::assign: return write_assignment(statement);
        case Stmt::Op::unbind: return write_unbinding(*statement.target);
        case Stmt::Op::require_bound:
            out_.open("if (!" + expressions_.write_flag(*statement.target).text + ")");
            out_.add(raising(statement));
            return out_.close_compactly();
        case Stmt::Op::branch: return write_branch(statement);
        case Stmt::Op::loop: return write_loop(statement);
        case Stmt::Op::block: return write_block(statement);
        case Stmt::Op::leave:
        case Stmt::Op::repeat: return write_jump(statement);
        case Stmt::Op::return_value: return write_return(*statement.value);
        case Stmt::Op::raise: return out_.add(raising(statement));
        case Stmt::Op::attempt: return write_attempt(statement);
        case Stmt::Op::unreachable:
            if (!never_ends(previous)) out_.add("dy::unreachable();");
            return;
    }
}

std::size_t FunctionWriter::write_unpacking(Statements statements) {
    const Variable* tuple = assigned_variable(*statements[0]);
    // Copying the tuple would cost what borrowing it saves.
    if (tuple == nullptr || tuple->is_borrowed || !scopes_.declares(*statements[0])) return 0;
    Statements rest = statements.subspan(1);
    const std::string names = take_unpacking(*tuple, rest);
    if (names.empty()) return 0;
    out_.add(names + " = " + expressions_.write(*statements[0]->value, Fit::exact).text + ";");
    return statements.size() - rest.size();
}

std::string FunctionWriter::take_unpacking(const Variable& tuple, Statements& statements) {
    if (tuple.is_named || tuple.type->kind != Type::Kind::tuple) return "";
    // clang 14 cannot capture a structured binding, and g++ 12 mislays them in coroutines.
    if (function_.is_generator) return "";

    std::vector<const Variable*> items(tuple.type->arguments.size(), nullptr);
    const std::size_t count = scopes_.read_count(&tuple);
    if (count < 2 || count > statements.size()) return "";
    for (const Stmt* statement : statements.first(count)) {
        const Variable* item = assigned_variable(*statement);
        if (item == nullptr || !scopes_.declares(*statement) || scopes_.is_read_in_kernel(item)) return "";
        if (tuple.is_borrowed && !scopes_.is_assigned_once(item)) return "";
        const Expr& value = *statement->value;
        if (value.op != Expr::Op::tuple_item || !is_local(value.operands[0], &tuple) || items[value.index]) return "";
        items[value.index] = item;
    }
    std::vector<std::string> names;
    for (const Variable* item : items)
        names.push_back(item != nullptr ? declare(*item) : names_.claim("unused", false));
    statements = statements.subspan(count);
    return (tuple.is_borrowed ? "const auto& [" : "auto [") + join(names) + "]";
}

void FunctionWriter::write_evaluation(const Expr& value) {
    const std::string text = expressions_.write(value, Fit::exact).text;
    const bool is_action = value.op == Expr::Op::call || value.op == Expr::Op::yield ||
                           (value.op == Expr::Op::primitive &&
                            (value.type->kind == Type::Kind::none || value.type->kind == Type::Kind::never ||
                             value.primitive->access == Primitive::Access::writes));
    // `T(callback)(x);` would declare a variable.
    const bool is_plain = text.find_first_of("!-~*") != 0 && !text.starts_with("dy::function<");
    out_.add(is_action && is_plain ? text + ";" : "static_cast<void>(" + text + ");");
}

void FunctionWriter::write_declaration(const Variable& variable, const Expr& value) {
    const std::string& name = declare(variable, &value);
    const std::string text = expression(value);
    const std::string& type = types_.spell(*variable.type);
    if (text == type + "{}" || text == type + "()") return out_.add(type + " " + name + "{};");
    const std::string unused = scopes_.read_count(&variable) == 0 ? "[[maybe_unused]] " : "";
    out_.add(unused + (variable.is_constant ? "constexpr " : "") +
             (names_its_type(value) && !variable.is_borrowed ? "auto" : declared_type(types_, variable)) + " " + name +
             " = " + text + ";");
}

void FunctionWriter::write_assignment(const Stmt& statement) {
    const Expr& target = *statement.target;
    if (&statement == allocation_) return;
    if (scopes_.declares(statement)) return write_declaration(*target.variable, *statement.value);
    if (const std::string token = compound_operator(statement); !token.empty()) {
        const Code right = expressions_.write(*statement.value->operands[1], Fit::numeric);
        return out_.add(expression(target) + " " + token + " " + right.text + ";");
    }
    if (!is_one_valued(*target.type)) out_.add(expression(target) + " = " + expression(*statement.value) + ";");
    if (target.op != Expr::Op::local && slot_of(target).needs_flag) {
        out_.add(expressions_.write_flag(target).text + " = true;");
    }
}

void FunctionWriter::write_unbinding(const Expr& place) {
    out_.add(expressions_.write_flag(place).text + " = false;");
    if (!is_trivial(*place.type)) out_.add(expression(place) + " = " + types_.spell(*place.type) + "{};");
}

void FunctionWriter::write_return(const Expr& value) {
    if (is_in_kernel_) return out_.add("return " + expression(value) + ";");
    if (allocation_ != nullptr) return out_.add("return;");
    if (function_.is_generator) return out_.add("co_return " + expressions_.write(value, Fit::exact).text + ";");
    if (value.type->kind == Type::Kind::never) return out_.add("dy::unreachable();");
    out_.add(is_one_valued(*value.type) ? "return;" : "return " + expression(value) + ";");
}

std::string FunctionWriter::raising(const Stmt& statement) {
    if (statement.exception == nullptr) return "dy::raise(" + expression(*statement.value) + ");";
    const std::string message =
        statement.value != nullptr ? expression(*statement.value) : text_literal(statement.message);
    // A call takes less code and time to compile, which counts where nobody reads it.
    if (function_.is_library && statement.value == nullptr) {
        return "dy::raise(" + symbols_.descriptor(*statement.exception) + ", " + message + ");";
    }
    return "throw dy::" + statement.exception->name + "(" + message + ");";
}

}  // namespace dy2cpp::emit
