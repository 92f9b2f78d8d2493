// Undoes mangling where a name is also a `__name__`. CPython mangles the variable again, and leaves the attribute
// alone.
//
//     class Account:                           class Account:
//         def _Account__check(self):   ->          def __check(self):

#include "syntax/mangle.hpp"
#include "transforms/rewrite.hpp"
#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms::spell {

using namespace ast;

namespace {

void restore(Name& name) {
    std::string written(name.range.text());
    if (syntax::is_private(written)) name.id = std::move(written);
}

template <class Definition>
void restore(Definition* definition) {
    if (definition == nullptr) return;
    restore(*definition->name);
    for (const TypeParameter& parameter : definition->type_parameters) restore(*parameter.name);
}

}  // namespace

void restore_definition_names(Module& module) {
    rewrite_statements(module, [](Stmt& statement, Place) -> Block {
        restore(as<FunctionDef>(&statement));
        restore(as<ClassDef>(&statement));
        restore(as<TypeAlias>(&statement));
        return {&statement};
    });
}

}  // namespace dy2cpp::transforms::spell
