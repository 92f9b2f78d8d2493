// Prints statements, one to a line, with a blank line around each definition.
#include <stdexcept>
#include <utility>

#include "syntax/dispatch.hpp"
#include "syntax/print.hpp"
#include "syntax/printer/expressions.hpp"
#include "syntax/printer/literal_text.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

bool is_definition(const Stmt& statement) {
    return statement.kind == Kind::FunctionDef || statement.kind == Kind::ClassDef;
}

class StatementPrinter {
public:
    explicit StatementPrinter(const Module& module) : spellings_(spell_generated_symbols(module)) {
        statements(module.body);
        if (!out_.empty()) out_ += '\n';
    }

    std::string take_text() { return std::move(out_); }

private:
    void line(std::string_view start = "") {
        if (!out_.empty()) out_ += '\n';
        out_.append(depth_ * 4, ' ').append(start);
    }

    void line(std::string_view start, const Expr* value, Precedence place = Precedence::lambda) {
        line(start);
        inline_.optional(start.empty() ? "" : " ", value, place);
    }

    void statements(const Block& block) {
        for (std::size_t i = 0; i < block.size(); ++i) {
            if (i > 0 && (is_definition(*block[i - 1]) || is_definition(*block[i]))) out_ += '\n';
            dispatch(std::as_const(*block[i]), [this](const auto& concrete) { print(concrete); });
        }
    }

    void suite(const Block& block) {
        out_ += ':';
        ++depth_;
        if (block.empty()) line("pass");
        statements(block);
        --depth_;
    }

    void optional_clause(std::string_view keyword, const Block& block) {
        if (block.empty()) return;
        line(keyword);
        suite(block);
    }

    void print(const ExpressionStatement& node) {
        const auto* constant = as<Constant>(node.value);
        if (constant != nullptr && constant->type == Constant::Type::string) {
            line(docstring_text(constant->text));
        } else {
            line("", node.value, Precedence::yield);
        }
    }

    void print(const Assign& node) {
        line();
        for (const Expr* target : node.targets) {
            inline_.expression(*target, Precedence::tuple);
            out_ += " = ";
        }
        inline_.expression(*node.value, Precedence::yield);
    }

    void print(const AugmentedAssign& node) {
        line("", node.target);
        out_.append(" ").append(spelling(node.op));
        inline_.optional("= ", node.value, Precedence::yield);
    }

    void print(const AnnotatedAssign& node) {
        const bool needs_parentheses = !node.is_simple && node.target->kind == Kind::Name;
        line(needs_parentheses ? "(" : "");
        inline_.expression(*node.target);
        inline_.optional(needs_parentheses ? "): " : ": ", node.annotation);
        inline_.optional(" = ", node.value);
    }

    void print(const Delete& node) {
        line("del ");
        inline_.expressions(node.targets);
    }

    void print(const Pass&) { line("pass"); }
    void print(const Break&) { line("break"); }
    void print(const Continue&) { line("continue"); }
    void print(const Return& node) { line("return", node.value, Precedence::tuple); }

    void print(const Raise& node) {
        line("raise", node.exception);
        inline_.optional(" from ", node.cause);
    }

    void print(const Assert& node) {
        line("assert", node.condition);
        inline_.optional(", ", node.message);
    }

    void print(const If& node) {
        const If* branch = &node;
        for (std::string_view keyword = "if";; keyword = "elif") {
            line(keyword, branch->condition);
            suite(branch->body);
            if (branch->orelse.size() != 1 || branch->orelse.front()->kind != Kind::If) break;
            branch = as<If>(branch->orelse.front());
        }
        optional_clause("else", branch->orelse);
    }

    void print(const While& node) {
        line("while", node.condition);
        suite(node.body);
        optional_clause("else", node.orelse);
    }

    void print(const For& node) {
        line(node.is_async ? "async for" : "for", node.target, Precedence::tuple);
        inline_.optional(" in ", node.iterable);
        suite(node.body);
        optional_clause("else", node.orelse);
    }

    void print(const Try& node) {
        line("try");
        suite(node.body);
        for (const Try::Handler& handler : node.handlers) {
            line(node.is_star ? "except*" : "except", handler.type);
            inline_.optional(" as ", handler.name);
            suite(handler.body);
        }
        optional_clause("else", node.orelse);
        if (node.finally.empty() && !node.handlers.empty()) return;
        line("finally");
        suite(node.finally);
    }

    void print(const With& node) {
        // `with (a, b):` would be two items.
        const bool needs_parentheses = node.items.size() == 1 && node.items.front().manager->kind == Kind::Tuple;
        line(node.is_async ? "async with " : "with ");
        if (needs_parentheses) out_ += '(';
        inline_.join(node.items, [this](const With::Item& item) {
            inline_.expression(*item.manager);
            inline_.optional(" as ", item.target);
        });
        if (needs_parentheses) out_ += ')';
        suite(node.body);
    }

    void print(const Match& node) {
        line("match", node.subject);
        out_ += ':';
        ++depth_;
        for (const Match::Case& branch : node.cases) {
            line("case ");
            inline_.pattern(*branch.pattern);
            inline_.optional(" if ", branch.guard);
            suite(branch.body);
        }
        --depth_;
    }

    void decorators(const std::vector<Expr*>& list) {
        for (const Expr* decorator : list) {
            line("@");
            inline_.expression(*decorator);
        }
    }

    void type_parameters(const std::vector<TypeParameter>& list) {
        if (list.empty()) return;
        out_ += '[';
        inline_.join(list, [this](const TypeParameter& parameter) {
            inline_.optional(std::string(static_cast<std::size_t>(parameter.stars), '*'), parameter.name);
            inline_.optional(": ", parameter.bound);
        });
        out_ += ']';
    }

    void print(const FunctionDef& node) {
        decorators(node.decorators);
        line(node.is_async ? "async def" : "def", node.name);
        type_parameters(node.type_parameters);
        out_ += '(';
        inline_.parameters(node.parameters);
        out_ += ')';
        inline_.optional(" -> ", node.returns);
        suite(node.body);
    }

    void print(const ClassDef& node) {
        decorators(node.decorators);
        line("class", node.name);
        type_parameters(node.type_parameters);
        if (!node.bases.empty() || !node.keywords.empty()) inline_.arguments(node.bases, node.keywords);
        suite(node.body);
    }

    void print(const TypeAlias& node) {
        line("type", node.name);
        type_parameters(node.type_parameters);
        inline_.optional(" = ", node.value);
    }

    void aliases(const std::vector<Alias>& list) {
        inline_.join(list, [this](const Alias& alias) {
            out_ += alias.name;
            if (alias.is_renamed) inline_.optional(" as ", alias.target);
        });
    }

    void print(const Import& node) {
        line("import ");
        aliases(node.aliases);
    }

    void print(const ImportFrom& node) {
        line("from " + std::string(static_cast<std::size_t>(node.level), '.') + node.module + " import ");
        aliases(node.aliases);
    }

    void declaration(std::string_view start, const std::vector<Name*>& names) {
        line(start);
        inline_.join(names, [this](const Name* name) { inline_.expression(*name); });
    }

    void print(const Global& node) { declaration("global ", node.names); }
    void print(const Nonlocal& node) { declaration("nonlocal ", node.names); }

    void print(const IndexedWhile&) { throw std::logic_error("an IndexedWhile reached the Python printer"); }
    void print(const Exit&) { throw std::logic_error("an Exit reached the Python printer"); }
    void print(const Produce&) { throw std::logic_error("a Produce reached the Python printer"); }

    std::string out_;
    Spellings spellings_;
    ExpressionPrinter inline_{out_, &spellings_};
    std::size_t depth_ = 0;
};

}  // namespace

std::string print_python(const Module& module) { return StatementPrinter(module).take_text(); }

}  // namespace dy2cpp::syntax
