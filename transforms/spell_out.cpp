#include "transforms/spell_out.hpp"

#include "transforms/spell/steps.hpp"

namespace dy2cpp::transforms {

void spell_out(ast::Module& module) {
    spell::restore_definition_names(module);
    spell::spell_comprehensions(module);  // Makes IndexedWhile statements.
    spell::spell_exits(module);
    spell::spell_loops(module);  // Last to add blocks, because it can do without them.
    spell::merge_lookups(module);
    spell::hide_generated_variables(module);
    spell::define_helpers(module);
}

}  // namespace dy2cpp::transforms
