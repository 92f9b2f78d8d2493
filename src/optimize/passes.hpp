// The passes. Each one's file opens with an example, and `optimize.cpp` has their order. One that returns a bool says
// whether it changed anything.
#pragma once

#include "ir/factory.hpp"
#include "ir/ir.hpp"
#include "optimize/effects.hpp"
#include "optimize/finalizers.hpp"

namespace dy2cpp::optimize {

struct Context {
    explicit Context(ir::Program& whole) : program(whole), make(whole), effects(whole), finalizers(whole) {}

    ir::Program& program;
    ir::Factory make;
    EffectAnalysis effects;
    Finalizers finalizers;
};

enum class Form : std::uint8_t { flat, nested };

// On the whole program.
void remove_unreachable(ir::Program& program);
void remove_global_checks(Context& context);
void remove_field_checks(Context& context);
void simplify_slots(Context& context);
void outline_constructors(Context& context);
void borrow_parameters(Context& context);
void spell_constants(Context& context);

// On the whole program, to shape what C++ callers see. The first two need flat IR, and the others nested.
void own_kept_buffers(Context& context);
void absorb_wrapped_functions(Context& context);
void drop_forwarding_entries(Context& context);
void choose_members(Context& context);
void find_module_state(Context& context);

// On one flat function.
void place_kernels(Context& context, ir::Function& function);
void erase_one_valued(Context& context, ir::Function& function);
void split_variables(Context& context, ir::Function& function);
void remove_idle_stores(Context& context, ir::Function& function);

bool inline_maps(Context& context, ir::Function& function);
bool fuse_arrays(Context& context, ir::Function& function);
/// Removes the marks that `prange` leaves, and returns the loops that had one.
std::vector<ir::Stmt*> take_loop_requests(ir::Function& function);
bool share_loops(Context& context, ir::Function& function);

// On one function, flat or nested.
void propagate_copies(Context& context, ir::Function& function, Form form);
bool remove_dead_code(Context& context, ir::Function& function);
bool shorten_jumps(Context& context, ir::Function& function);
bool prune_control_flow(Context& context, ir::Function& function);
void nest_expressions(Context& context, ir::Function& function);
bool sink_results(Context& context, ir::Function& function);

// On one nested function.
bool untag_numbers(Context& context, ir::Function& function);
void remove_checks(Context& context, ir::Function& function);
void load_before_loops(Context& context, ir::Function& function);
void borrow_values(Context& context, ir::Function& function);
void move_last_uses(Context& context, ir::Function& function);
void loop_over_items(Context& context, ir::Function& function);
void fix_small_products(Context& context, ir::Function& function);
void tune_array_loops(Context& context, ir::Function& function);
void use_array_operators(Context& context, ir::Function& function);
void release_temporaries(Context& context, ir::Function& function);
void name_variables(ir::Function& function);
void annotate(Context& context, ir::Function& function);

}  // namespace dy2cpp::optimize
