// Turns each Helper into a name, and puts the definitions in use after the docstring and future imports.
//
//     def len(x): ...                      from builtins import len as _len
//     Helper(has)(xs_seq, index)     ->    def _has(sequence, index): ... _len(sequence)
//                                          def len(x): ...
//                                          _has(xs_seq, index)
//
// A built-in keeps its own name unless the module may rebind that.

#include <map>
#include <optional>
#include <set>
#include <stdexcept>

#include "syntax/parse.hpp"
#include "transforms/builder.hpp"
#include "transforms/builtin_names.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

/// A node that is in no tree. It makes a module own the prelude whose statements it took.
struct PreludeOwner : ast::Pass {
    std::unique_ptr<Module> prelude;
};

Module& parse_prelude(Module& owner) {
    Diagnostics diagnostics;
    auto* holder = owner.make<PreludeOwner>({});
    holder->prelude = syntax::parse("<prelude>", prelude_text, true, diagnostics);
    if (has_errors(diagnostics)) throw std::logic_error("the prelude is not valid Python");
    return *holder->prelude;
}

const std::string& defined_name(const Stmt* statement) {
    if (const auto* function = as<FunctionDef>(statement)) return function->name->id;
    if (const auto* definition = as<ClassDef>(statement)) return definition->name->id;
    return as<Name>(as<Assign>(statement)->targets.front())->id;
}

Block::iterator after_header(Block& body) {
    auto position = body.begin() + (docstring(body) ? 1 : 0);
    for (; position != body.end(); ++position) {
        const auto* from = as<ImportFrom>(*position);
        if (from == nullptr || from->module != "__future__") break;
    }
    return position;
}

class Prelude {
public:
    explicit Prelude(Module& module)
        : module_(module), prelude_(parse_prelude(module)), build_(module, {}), builtins_(module) {
        for (Stmt* statement : prelude_.body) definitions_[defined_name(statement)] = statement;
        walk_block(module.body, [&](const Node& node) {
            const auto* name = as<Name>(&node);
            if (name != nullptr && builtins_.name_of(name).empty()) rebound_.insert(name->id);
        });
    }

    /// The symbol for a helper or built-in. Asking for it puts it in the prelude.
    Symbol* use(const std::string& name) {
        if (const auto known = symbols_.find(name); known != symbols_.end()) return known->second;
        const auto definition = definitions_.find(name);
        const bool is_builtin = definition == definitions_.end();
        if (is_builtin && !rebound_.contains(name) && !builtins_.has_star_import()) {
            return symbols_[name] = module_.make_symbol(module_.scope, name);
        }
        Symbol* symbol = symbols_[name] = build_.variable(module_.scope, '_' + name);
        if (is_builtin) {
            aliases_.push_back({{}, name, build_.store(symbol), true});
        } else {
            adopt(*definition->second);
        }
        return symbol;
    }

    Block statements() const {
        Block result;
        if (!aliases_.empty()) {
            auto* from = build_.make<ImportFrom>();
            from->module = "builtins";
            from->aliases = aliases_;
            result.push_back(from);
        }
        for (Stmt* statement : prelude_.body) {
            if (adopted_.contains(statement)) result.push_back(statement);
        }
        return result;
    }

private:
    /// Points the global names in a definition at the module's symbols.
    void adopt(Stmt& definition) {
        adopted_.insert(&definition);
        rewrite_expressions(definition, [&](Expr* expression) {
            auto* name = as<Name>(expression);
            if (name == nullptr || name->symbol->scope != prelude_.scope) return;
            name->symbol = use(name->id);
            name->id = name->symbol->name;
        });
    }

    Module& module_;
    Module& prelude_;
    Builder build_;
    BuiltinNames builtins_;
    std::map<std::string, Stmt*> definitions_;
    std::set<std::string> rebound_;  ///< names that the module binds, in any scope
    std::map<std::string, Symbol*> symbols_;
    std::set<const Stmt*> adopted_;
    std::vector<Alias> aliases_;
};

}  // namespace

void define_helpers(Module& module) {
    std::optional<Prelude> prelude;
    rewrite_expressions(module, [&](Expr*& expression) {
        const auto* helper = as<Helper>(expression);
        if (helper == nullptr) return;
        if (!prelude) prelude.emplace(module);
        expression = Builder(module, helper->range).load(prelude->use(helper->name));
    });
    if (!prelude) return;
    const Block definitions = prelude->statements();
    module.body.insert(after_header(module.body), definitions.begin(), definitions.end());
}

}  // namespace dy2cpp::transforms::spell
