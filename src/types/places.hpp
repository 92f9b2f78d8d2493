// Narrowing of fields and globals. It lasts until something may assign a field or global of the same name.
//
//     if order.price is not None:
//         log(order)                  assigns no `price`
//         total += order.price        so this is an int
//         reprice(order)              assigns one: `int | None` again
#pragma once

#include "types/rules.hpp"

namespace dy2cpp::types {

/// Evaluates a name or a chain of attributes through `read`, and gives only the members that it can hold here.
Value read_place(Typer& t, const ast::Expr& place, const Action& read);
/// Assigns `value` to a name or a chain of attributes through `write`, and notes what it now holds.
void write_place(Typer& t, const ast::Expr& place, Value value, const std::function<void()>& write);
/// Notes in `environment` that `place`, which was read without a call, holds only members of `type`.
void narrow_place(Typer& t, Environment& environment, const ast::Expr& place, const Type* type);
bool is_narrowed(Typer& t, const ast::Expr& place);
/// What is known on all of the paths.
std::vector<NarrowedPlace> common_places(const std::vector<const Environment*>& environments);

void note_write(Typer& t, const std::string& name);
void note_writes(Typer& t, const NameSet& names);
/// For code that runs behind the scenes, such as a generator's.
void note_unseen_writes(Engine& engine, const NameSet& names);
void forget_places_under(Typer& t, const Local& root);

}  // namespace dy2cpp::types
