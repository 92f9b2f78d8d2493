#include "ir/print.hpp"

#include <iomanip>
#include <sstream>
#include <unordered_map>

namespace dy2cpp::ir {
namespace {

class Printer {
public:
    std::string print(const Function& function) {
        out_ << (function.is_generator ? "generator " : "function ") << function.owner
             << (function.owner.empty() ? "" : ".") << function.name;
        parameters(function.parameters);
        out_ << " -> " << function.result->spelling;
        block(function.body);
        out_ << '\n';
        return out_.str();
    }

private:
    /// Names are not unique, so all but the first variable of a name are numbered.
    void variable(const Variable* variable) {
        auto [entry, is_new] = names_.try_emplace(variable, variable->name);
        if (is_new) {
            const int earlier = name_counts_[variable->name]++;
            if (earlier > 0 || variable->name.empty()) entry->second += "%" + std::to_string(earlier);
        }
        out_ << entry->second;
    }

    void declaration(const Variable* declared) {
        const bool is_new = !names_.contains(declared);
        variable(declared);
        if (is_new) out_ << (declared->is_borrowed ? ": &" : ": ") << declared->type->spelling;
    }

    void parameters(const std::vector<Variable*>& list) {
        out_ << '(';
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (i > 0) out_ << ", ";
            declaration(list[i]);
        }
        out_ << ')';
    }

    void constant(const Expr& node) {
        if (const auto* truth = std::get_if<bool>(&node.literal)) {
            out_ << std::boolalpha << *truth;
        } else if (const auto* integer = std::get_if<std::int64_t>(&node.literal)) {
            out_ << *integer;
        } else if (const auto* real = std::get_if<double>(&node.literal)) {
            out_ << std::showpoint << *real;
        } else if (const auto* text = std::get_if<std::string>(&node.literal)) {
            out_ << std::quoted(*text);
        } else {
            out_ << '<' << node.type->spelling << '>';
        }
    }

    void call(const std::string& name, const Expr& node) {
        out_ << name << '(';
        for (std::size_t i = 0; i < node.operands.size(); ++i) {
            if (i > 0) out_ << ", ";
            expression(*node.operands[i]);
        }
        out_ << ')';
    }

    void expression(const Expr& node) {
        switch (node.op) {
            case Expr::Op::constant: return constant(node);
            case Expr::Op::local: return variable(node.variable);
            case Expr::Op::global: out_ << '@' << node.global->name; return;
            case Expr::Op::field:
                expression(*node.operands[0]);
                out_ << '.' << node.name;
                return;
            case Expr::Op::is_bound: return call("is_bound", node);
            case Expr::Op::call: return call(node.function->name, node);
            case Expr::Op::primitive: return call('`' + node.primitive->pattern + '`', node);
            case Expr::Op::allocate: return call("allocate " + node.type->spelling, node);
            case Expr::Op::make_tuple: return call("tuple", node);
            case Expr::Op::tuple_item: return call("item " + std::to_string(node.index), node);
            case Expr::Op::convert: return call("as " + node.type->spelling, node);
            case Expr::Op::holds: return call("holds " + std::to_string(node.index), node);
            case Expr::Op::logical_not: return call("not", node);
            case Expr::Op::logical_and: return call("and", node);
            case Expr::Op::logical_or: return call("or", node);
            case Expr::Op::select: return call("select", node);
            case Expr::Op::exception_class: out_ << "class " << node.exception->name; return;
            case Expr::Op::yield: return call("yield", node);
            case Expr::Op::kernel:
                out_ << "kernel";
                parameters(node.parameters);
                return block(node.body);
        }
    }

    void block(const Block& body) {
        out_ << " {\n";
        ++depth_;
        for (const Stmt* child : body) {
            indent();
            statement(*child);
            out_ << '\n';
        }
        --depth_;
        indent();
        out_ << '}';
    }

    void indent() { out_ << std::string(2 * depth_, ' '); }

    void labelled(const char* keyword, const Stmt* destination) {
        out_ << keyword << " #" << labels_.try_emplace(destination, labels_.size()).first->second;
    }

    void prefixed(const char* keyword, const Expr& operand) {
        out_ << keyword;
        expression(operand);
    }

    void statement(const Stmt& node) {
        switch (node.op) {
            case Stmt::Op::evaluate: return expression(*node.value);
            case Stmt::Op::assign:
                node.target->op == Expr::Op::local ? declaration(node.target->variable) : expression(*node.target);
                return prefixed(" = ", *node.value);
            case Stmt::Op::unbind: return prefixed("unbind ", *node.target);
            case Stmt::Op::require_bound: return prefixed("require ", *node.target);
            case Stmt::Op::branch:
                prefixed("branch ", *node.value);
                block(node.body);
                if (node.orelse.empty()) return;
                out_ << " else";
                return block(node.orelse);
            case Stmt::Op::loop:
                labelled("loop", &node);
                if (node.counter != nullptr) {
                    out_ << ' ';
                    variable(node.counter);
                    prefixed(" from ", *node.value);
                    out_ << " by " << node.step;
                }
                return block(node.body);
            case Stmt::Op::block: labelled("block", &node); return block(node.body);
            case Stmt::Op::leave: return labelled("leave", node.destination);
            case Stmt::Op::repeat: return labelled("repeat", node.destination);
            case Stmt::Op::return_value: return prefixed("return ", *node.value);
            case Stmt::Op::raise:
                if (node.value != nullptr) return prefixed("raise ", *node.value);
                out_ << "raise " << node.exception->name << ' ' << std::quoted(node.message);
                return;
            case Stmt::Op::attempt:
                out_ << "attempt";
                block(node.body);
                out_ << " catch " << node.exception->name << ' ';
                if (node.caught != nullptr) variable(node.caught);
                return block(node.orelse);
            case Stmt::Op::unreachable: out_ << "unreachable"; return;
        }
    }

    std::ostringstream out_;
    std::size_t depth_ = 0;
    std::unordered_map<const Variable*, std::string> names_;
    std::unordered_map<std::string, int> name_counts_;
    std::unordered_map<const Stmt*, std::size_t> labels_;
};

}  // namespace

std::string print(const Function& function) { return Printer().print(function); }

std::string print(const Program& program) {
    std::string text;
    for (const Global* global : program.globals) {
        text += "global " + global->name + ": " + global->type->spelling + (global->needs_flag ? " flagged\n" : "\n");
    }
    for (const Function* function : program.functions) text += "\n" + print(*function);
    return text;
}

}  // namespace dy2cpp::ir
