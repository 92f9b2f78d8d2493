// The second step of scope resolution: finds the symbol for each mention, and records what closures capture.
#include "syntax/parser/error.hpp"
#include "syntax/parser/scopes.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;
using Form = Scope::Form;

class Resolver {
public:
    Resolver(Module& module, ScopeTable& globals) : module_(module), globals_(globals) {}

    void resolve(const Mention& mention) {
        Symbol* symbol = look_up(mention);
        mention.name->symbol = symbol;
        if (mention.binds) symbol->bindings.push_back(mention.name);
        if (!mention.is_in_annotation || mention.binds) record_capture(mention, *symbol);
    }

private:
    Symbol* symbol_in(ScopeTable& table, const std::string& name) {
        Symbol*& symbol = table.names[name].symbol;
        if (symbol == nullptr) symbol = module_.make_symbol(table.scope, name);
        return symbol;
    }

    Symbol* look_up(const Mention& mention) {
        ScopeTable& home = find_home(mention);
        const Name* declaration = mention.table->names[mention.mangled].declared_nonlocal;
        if (declaration != nullptr && home.scope->form == Form::type_parameters) {
            fail(declaration->range, "a type parameter cannot be nonlocal");
        }
        if (declaration != nullptr && &home == &globals_) {
            fail(declaration->range, "no enclosing function has a variable " + in_quotes(declaration->id),
                 "for a variable of the module, write 'global'");
        }
        return symbol_in(home, mention.mangled);
    }

    ScopeTable& find_home(const Mention& mention) {
        // A class's names are visible only to its own body, and to the type parameter scopes directly in it.
        bool sees_class = true;
        for (ScopeTable* table = mention.table; table != &globals_; table = table->parent) {
            const Form form = table->scope->form;
            if (form == Form::class_body && !sees_class) {
                if (mention.mangled == "__class__") return *table;
                continue;
            }
            if (const auto found = table->names.find(mention.mangled); found != table->names.end()) {
                if (found->second.declared_global != nullptr) break;
                if (found->second.is_local && found->second.declared_nonlocal == nullptr) return *table;
            }
            sees_class &= form == Form::type_parameters;
        }
        return globals_;
    }

    static void record_capture(const Mention& mention, Symbol& symbol) {
        const bool is_variable = symbol.scope->form == Form::function || symbol.scope->form == Form::comprehension;
        for (ScopeTable* table = mention.table; table->scope != symbol.scope; table = table->parent) {
            Scope& inner = *table->scope;
            if (is_variable && table->free.insert(&symbol).second) inner.free.push_back(&symbol);
            if (inner.form == Form::function || inner.is_generator) {
                symbol.is_captured = true;
                symbol.is_rebound_inside |= mention.binds;
            }
        }
    }

    Module& module_;
    ScopeTable& globals_;
};

}  // namespace

void resolve_names(Module& module, NameTables names) {
    Resolver resolver(module, names.tables.front());
    for (const Mention& mention : names.mentions) resolver.resolve(mention);
}

}  // namespace dy2cpp::syntax
