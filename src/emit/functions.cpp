// The outline of a function or kernel: its head, and what surrounds its statements.
#include <algorithm>
#include <utility>

#include "emit/function_writer.hpp"
#include "emit/prototypes.hpp"
#include "ir/members.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

std::string on_one_line(std::string text) {
    for (std::size_t end; (end = text.find('\n')) != std::string::npos;) {
        text.replace(end, text.find_first_not_of(' ', end + 1) - end, " ");
    }
    return text;
}

bool is_identity(const Expr& kernel) {
    return kernel.parameters.size() == 1 && kernel.body.size() == 1 && kernel.body[0]->op == Stmt::Op::return_value &&
           is_local(kernel.body[0]->value, kernel.parameters[0]);
}

bool has_handlers(const Block& block) {
    bool found = false;
    for_each_statement(block, [&](const Stmt& statement) { found |= statement.op == Stmt::Op::attempt; });
    return found;
}

/// Null if the block only raises. Kernels within it have results of their own, and are not looked at.
const Type* returned_type(const Block& block) {
    for (const Stmt* statement : block) {
        if (statement->op == Stmt::Op::return_value) return statement->value->type;
        for (const Block* child : {&statement->body, &statement->orelse}) {
            if (const Type* type = returned_type(*child)) return type;
        }
    }
    return nullptr;
}

}  // namespace

std::string declared_type(TypeTable& types, const Variable& variable) {
    return variable.is_borrowed ? "const " + types.spell(*variable.type) + "&" : types.spell(*variable.type);
}

std::string result_type(TypeTable& types, const Function& function) {
    return is_one_valued(*function.result) ? "void" : types.spell(*function.result);
}

FunctionWriter::FunctionWriter(Symbols& symbols, Conversions& conversions, const Function& function,
                               const Options& options)
    : symbols_(symbols),
      types_(symbols.types),
      function_(function),
      allocation_(function.role == Function::Role::constructor ? own_allocation(function) : nullptr),
      scopes_(function),
      names_(&symbols.data_names()),
      expressions_(symbols, conversions, &function, [this](const Expr& kernel) { return write_kernel(kernel); }),
      signature_(write_signature()),
      line_tracker_(function, options, names_) {}

std::string FunctionWriter::write_parameters(const std::vector<Variable*>& parameters) {
    std::vector<std::string> list;
    for (const Variable* parameter : parameters) {
        const std::string& name = declare(*parameter);
        const std::string type = declared_type(types_, *parameter);
        if (scopes_.read_count(parameter) > 0) {
            list.push_back(type + " " + name);
        } else {
            list.push_back(scopes_.is_mentioned(parameter) ? "[[maybe_unused]] " + type + " " + name
                                                           : type + " /*" + name + "*/");
        }
    }
    return "(" + join(list) + ")";
}

std::string FunctionWriter::write_signature() {
    symbols_.avoid_fields(function_, names_);
    for_each_expression(function_.body, [&](const Expr& node) {
        const bool calls_by_name = node.op == Expr::Op::call && !node.function->is_library && !node.function->home;
        if (calls_by_name) names_.reserve(symbols_.name(*node.function));
        if (node.op == Expr::Op::local && node.variable->is_named) names_.set_aside(node.variable->name);
    });
    const std::string scope = function_.home != nullptr ? types_.declared_name(*function_.home) + "::" : "";
    std::string rest = scope + symbols_.name(function_) + write_parameters(declared_parameters(function_));
    if (function_.role == Function::Role::constructor) return rest;
    std::string head;
    if (symbols_.classes.is_value_method(function_)) {
        head = "static ";
    } else if (!function_.is_exported && function_.home == nullptr) {
        if (function_.result->kind == Type::Kind::never) head = "[[noreturn]] ";
        head += function_.is_library ? "static inline " : "static ";
    }
    return head + result_type(types_, function_) + " " + rest;
}

void FunctionWriter::write_prologue() {
    // An object shows that the top level has run.
    if (function_.is_exported && function_.role != Function::Role::member && symbols_.needs_initialization()) {
        out_.add("dy::run_once<" + symbols_.program_namespace() + "::" + symbols_.initializer() + ">();");
    }
    if (allocation_ != nullptr) expressions_.locals[assigned_variable(*allocation_)] = this_reference;
    if (function_.role == Function::Role::member) {
        const Variable& self = *function_.parameters[0];
        if (self.is_borrowed) {
            expressions_.locals[&self] = this_reference;
        } else {
            out_.add(types_.spell(*self.type) + " " + declare(self) + "(this);");
        }
    }
    if (function_.is_recursive) {
        out_.add(function_.is_generator ? "dy::check_stack();"
                                        : "const dy::recursion_guard " + names_.claim("guard", false) + ";");
    }
    if (function_.is_generator && !has_handlers(function_.body)) out_.add("co_await dy::no_handlers;");
}

Lines FunctionWriter::definition() {
    line_tracker_.mark(function_.range, out_);
    out_.open(signature_);
    write_prologue();
    if (line_tracker_.is_active()) {
        line_tracker_.declare(out_);
        out_.open("try");
        write_body();
        const std::string error = names_.claim("error");
        out_.reopen("catch (const dy::Error& " + error + ")");
        line_tracker_.note(error, out_);
        out_.add("throw;");
        out_.close();
    } else {
        write_body();
    }
    out_.close();
    line_tracker_.end_marks(out_);
    return std::move(out_);
}

void FunctionWriter::write_body() {
    const Block& body = function_.body;
    const bool omits_return = allocation_ != nullptr && body.back()->op == Stmt::Op::return_value;
    write_scope(Statements(body).first(body.size() - (omits_return ? 1 : 0)));
    if (function_.is_generator) {
        // This also makes a coroutine of a generator whose yields were all unreachable.
        if (body.empty() || body.back()->op != Stmt::Op::return_value) {
            Expr nothing;
            nothing.type = function_.result->arguments.back();
            write_return(nothing);
        }
    } else if (!ends_in_jump(body) && function_.result->kind != Type::Kind::none) {
        out_.add("dy::unreachable();");
    }
}

Code FunctionWriter::write_kernel(const Expr& kernel) {
    if (is_identity(kernel)) return {"dy::identity"};
    bool captures = false;
    bool captures_only_numbers = true;
    for_each_expression(kernel.body, [&](const Expr& node) {
        if (node.op != Expr::Op::local || !expressions_.locals.contains(node.variable)) return;
        captures = true;
        captures_only_numbers &= is_trivial(*node.type);
    });

    const std::size_t mark = names_.mark();
    const Type* result = returned_type(kernel.body);
    const std::string capture = !captures ? "[]" : captures_only_numbers ? "[=]" : "[&]";
    const bool is_one_line = kernel.body.size() == 1 && kernel.body[0]->op == Stmt::Op::return_value;
    std::string head = capture + write_parameters(kernel.parameters);
    // Unlike the narrower types, a double is never promoted, so the result's type is plain to see.
    if (!is_one_line || result->cpp != "double")
        head += " -> " + (result != nullptr ? types_.spell(*result) : "dy::never");

    Lines outer = std::exchange(out_, Lines::unbroken());
    const bool was_in_kernel = std::exchange(is_in_kernel_, true);
    const Stmt* outer_loop = std::exchange(innermost_loop_, nullptr);
    out_.open(head);
    write_statements(kernel.body);
    out_.close();
    std::string text = out_.text();
    if (is_one_line && std::ranges::count(text, '\n') == 2) text = on_one_line(text);
    innermost_loop_ = outer_loop;
    is_in_kernel_ = was_in_kernel;
    out_ = std::move(outer);
    names_.release(mark);
    return {text};
}

}  // namespace dy2cpp::emit
