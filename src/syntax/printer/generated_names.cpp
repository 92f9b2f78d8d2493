#include "syntax/printer/generated_names.hpp"

#include <unordered_set>

#include "syntax/mangle.hpp"
#include "syntax/operators.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

/// Hands out spellings that differ from each other and from those of the `outer` pool.
class NamePool {
public:
    explicit NamePool(const NamePool* outer = nullptr) : outer_(outer) {}

    void reserve(const std::string& name) { taken_.insert(name); }

    std::string take(std::string wanted) {
        if (is_private(wanted)) wanted = "_" + wanted.substr(wanted.find_first_not_of('_'));
        int& count = counts_[wanted];
        while (true) {
            std::string candidate = ++count == 1 ? wanted : numbered(wanted, count);
            if (is_keyword(candidate) || (outer_ != nullptr && outer_->taken_.contains(candidate))) continue;
            if (taken_.insert(candidate).second) return candidate;
        }
    }

private:
    /// The number goes before trailing underscores, or `__x__` would turn into a private name.
    static std::string numbered(std::string name, int number) {
        const std::size_t last_letter = name.find_last_not_of('_');
        if (last_letter == std::string::npos) return "_" + std::to_string(number);
        return name.insert(last_letter + 1, "_" + std::to_string(number));
    }

    const NamePool* outer_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> counts_;
};

/// Symbols confined to the bodies of different outermost functions can share a spelling.
class Speller {
public:
    Spellings run(const Module& module) {
        for (const Stmt* statement : module.body) collect(*statement, nullptr);
        Spellings spellings;
        for (const Symbol* symbol : generated_) {
            if (homes_[symbol] == nullptr) spellings[symbol] = module_names_.take(symbol->name);
        }
        std::unordered_map<const FunctionDef*, NamePool> local_names;
        for (const Symbol* symbol : generated_) {
            if (const FunctionDef* home = homes_[symbol]) {
                spellings[symbol] = local_names.try_emplace(home, &module_names_).first->second.take(symbol->name);
            }
        }
        return spellings;
    }

private:
    void collect(const Node& root, const FunctionDef* home) {
        walk(root, [&](const Node& node) {
            if (const auto* name = as<Name>(&node)) note(*name, home);
            const auto* function = as<FunctionDef>(&node);
            if (function == nullptr || home != nullptr) return true;
            walk(*function, [&](const Node& part) {
                if (&part != function) collect(part, part.kind < Kind::ExpressionStatement ? nullptr : function);
                return &part == function;
            });
            return false;
        });
    }

    void note(const Name& name, const FunctionDef* home) {
        const Symbol* symbol = name.symbol;
        if (symbol == nullptr || !symbol->is_generated) {
            module_names_.reserve(name.id);
            if (symbol != nullptr) module_names_.reserve(symbol->name);
            return;
        }
        if (symbol->scope != nullptr && symbol->scope->form == Scope::Form::module) home = nullptr;
        const auto [entry, is_new] = homes_.try_emplace(symbol, home);
        if (is_new) generated_.push_back(symbol);
        if (entry->second != home) entry->second = nullptr;
    }

    NamePool module_names_;
    std::vector<const Symbol*> generated_;  ///< in order of first mention
    std::unordered_map<const Symbol*, const FunctionDef*> homes_;
};

}  // namespace

Spellings spell_generated_symbols(const Module& module) { return Speller().run(module); }

}  // namespace dy2cpp::syntax
