// The weights of a torch.nn.Module by name, whatever their dtypes and ranks.
#pragma once

#include <cstdint>

#include "dy/array.hpp"
#include "dy/dict.hpp"
#include "dy/key.hpp"
#include "dy/list.hpp"
#include "dy/str.hpp"

namespace dy {

// Any dy::array can be stored in it: `weights.set("fc.bias", dy::view(values))`.
using state_dict = dict<str, nd::any_array>;

namespace nn {

// A view of all of `array` that is marked as a torch.nn.Parameter.
nd::any_array as_parameter(const nd::any_array& array);

// The names of the members that a module has registered.
list<str> names_of(const dict<str, std::int64_t>& roles);

// Copies `source` into `targets`, converting dtypes, and lists the keys that are missing from it and those that it has
// to spare. Raises RuntimeError, naming the keys, for a wrong shape, and if `strict` for any of those too.
// `prefixes` has the start of each module's keys, parents first; it puts the spare keys in PyTorch's order.
void load_state(const state_dict& targets, const list<str>& prefixes, const state_dict& source, bool strict,
                const str& model, const list<str>& missing, const list<str>& spare);

}  // namespace nn
}  // namespace dy
