// Gives private names the spelling that CPython gives them.
//
//     class Account:                               class Account:
//         def add(self, __sum):            ->          def add(self, _Account__sum):
//             self.__total += __sum                        self._Account__total += _Account__sum
//
// Keywords in calls and in class patterns are not mangled.

#include "syntax/walk.hpp"
#include "transforms/passes.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

/// `prefix` is that of the innermost class, or empty if there is none.
void mangle(std::string& name, const std::string& prefix) {
    if (is_private_name(name)) name.insert(0, prefix);
}

std::string prefix_of(const ClassDef& definition) {
    const std::string& name = definition.name->id;
    const std::size_t start = name.find_first_not_of('_');
    return start == std::string::npos ? "" : '_' + name.substr(start);
}

void mangle_below(Node& node, const std::string& prefix) {
    // Symbols have their mangled names already, since those decide which variable is meant.
    if (auto* name = as<Name>(&node); name != nullptr && is_private_name(name->id)) name->id = name->symbol->name;
    if (auto* attribute = as<Attribute>(&node)) mangle(attribute->name, prefix);
    if (auto* from = as<ImportFrom>(&node)) {
        for (Alias& alias : from->aliases) mangle(alias.name, prefix);
    }

    const auto* definition = as<ClassDef>(&node);
    const std::string body_prefix = definition != nullptr ? prefix_of(*definition) : prefix;
    ChildVisitor visitor;
    visitor.expression = [&](Expr*& child) { mangle_below(*child, prefix); };
    visitor.pattern = [&](Pattern*& child) { mangle_below(*child, prefix); };
    visitor.block = [&](Block& block) {
        for (Stmt* statement : block) mangle_below(*statement, body_prefix);
    };
    visit_children(node, visitor);
}

}  // namespace

bool is_private_name(const std::string& name) { return name.starts_with("__") && !name.ends_with("__"); }

void mangle_private_names(Module& module) {
    for (Stmt* statement : module.body) mangle_below(*statement, "");
}

}  // namespace dy2cpp::transforms
