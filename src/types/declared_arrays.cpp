// What the user's statement says about an array whose type only a file knows. For the call or subscript being typed:
//
//     x: UInt8[np.ndarray, "h w"] = np.load(path)        (np.uint8, 2)
//     x: NDArray[np.int32] = archive["x"]                (np.int32, None)
//     return np.load(path)                               the same, from the function's annotation
//     x = np.load(path)                                  (None, None)
#include "types/declared_arrays.hpp"

#include "syntax/walk.hpp"
#include "types/declared_types.hpp"

namespace dy2cpp::types {
namespace {

const ast::Expr* returned_value(const ast::Node& node) {
    if (const auto* early = ast::as<ast::Exit>(&node)) return early->value;
    const auto* last = ast::as<ast::Return>(&node);
    return last != nullptr ? last->value : nullptr;
}

/// The annotation of the statement whose whole value is at `range`.
const ast::Expr* annotation_for(const Function& caller, SourceRange range) {
    const auto* function = ast::as<ast::FunctionDef>(caller.node);
    const auto is_wanted = [&](const ast::Expr* value) { return value != nullptr && value->range == range; };
    const ast::Expr* found = nullptr;
    const auto search = [&](const ast::Node& node) {
        const auto* assign = ast::as<ast::AnnotatedAssign>(&node);
        if (assign != nullptr && is_wanted(assign->value)) found = assign->annotation;
        if (function != nullptr && is_wanted(returned_value(node))) found = function->returns;
        return found == nullptr;
    };
    // A module's top level has no node of its own.
    if (caller.node != nullptr) {
        ast::walk(*caller.node, search);
    } else {
        for (const ast::Stmt* statement : caller.module->tree->body) ast::walk(*statement, search);
    }
    return found;
}

}  // namespace

Value declared_array_of_statement(Typer& t, const Values& /*arguments*/) {
    ++t.types.accesses;
    const Function& caller = *t.specialisation.function;
    const std::optional<Declared> array = read_declared(t.engine, *caller.module, annotation_for(caller, t.range));
    if (!array || array->form != Declared::Form::array || array->is_dtype_guessed) {
        return t.make_tuple({t.none(), t.none()});
    }
    return t.make_tuple({type_as_value(t, array->type), array->rank < 0 ? t.none() : t.integer(array->rank)});
}

}  // namespace dy2cpp::types
