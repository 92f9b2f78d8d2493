// Gives private names the spelling that CPython gives them.
//
//     class Account:                               class Account:
//         def add(self, __sum):            ->          def add(self, _Account__sum):
//             self.__total += __sum                        self._Account__total += _Account__sum
//
// Keywords in calls and in class patterns are not mangled.

#include "syntax/mangle.hpp"
#include "syntax/walk.hpp"
#include "transforms/passes.hpp"

namespace dy2cpp::transforms {

using namespace ast;

namespace {

void mangle_below(Node& node, std::string_view class_name) {
    // Symbols have their mangled names already, since those decide which variable is meant.
    if (auto* name = as<Name>(&node); name != nullptr && syntax::is_private(name->id)) name->id = name->symbol->name;
    if (auto* attribute = as<Attribute>(&node)) attribute->name = syntax::mangle(class_name, attribute->name);
    if (auto* from = as<ImportFrom>(&node)) {
        for (Alias& alias : from->aliases) alias.name = syntax::mangle(class_name, alias.name);
    }

    const auto* definition = as<ClassDef>(&node);
    const std::string body_class(definition != nullptr ? definition->name->id : class_name);
    visit_children(node, for_each_node([&](Node& child) {
                       mangle_below(child, dynamic_cast<Stmt*>(&child) != nullptr ? body_class : class_name);
                   }));
}

}  // namespace

void mangle_private_names(Module& module) {
    for (Stmt* statement : module.body) mangle_below(*statement, "");
}

}  // namespace dy2cpp::transforms
