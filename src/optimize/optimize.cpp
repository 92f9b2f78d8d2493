#include "optimize/optimize.hpp"

#include <cstdio>
#include <cstdlib>

#include "ir/print.hpp"
#include "optimize/array_loops.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {
namespace {

/// Each pass opens chances for the others, but few are left after this many rounds, and none is needed.
constexpr int max_rounds = 6;

void dump(const char* title, const ir::Program& program) {
    if (std::getenv("DY2CPP_DUMP_IR") == nullptr) return;
    std::fprintf(stderr, "==== %s\n%s\n", title, ir::print(program).c_str());
}

/// Leaves out the passes that only gain speed, to find out whether one of them is at fault.
bool is_plain() { return std::getenv("DY2CPP_PLAIN") != nullptr; }

bool simplify_control_flow(Context& context, ir::Function& function) {
    bool changed = false;
    for (int round = 0; round < max_rounds; ++round) {
        const bool shortened = shorten_jumps(context, function);
        if (!prune_control_flow(context, function) && !shortened) break;
        changed = true;
    }
    return changed;
}

void simplify(Context& context, ir::Function& function) {
    simplify_control_flow(context, function);
    for (int round = 0; round < max_rounds; ++round) {
        split_variables(context, function);
        propagate_copies(context, function, Form::flat);
        const bool removed = remove_dead_code(context, function);
        if (!simplify_control_flow(context, function) && !removed) break;
    }
}

/// The emitter relies on there being no variable that is only written.
void clean_up(Context& context, ir::Function& function) {
    do {
        simplify_control_flow(context, function);
    } while (remove_dead_code(context, function));
}

void rebuild_expressions(Context& context, ir::Function& function) {
    nest_expressions(context, function);
    for (int round = 0; round < max_rounds && sink_results(context, function); ++round) {
        simplify_control_flow(context, function);
        nest_expressions(context, function);
    }
    propagate_copies(context, function, Form::nested);
    clean_up(context, function);
}

void untag_accumulators(Context& context, ir::Function& function) {
    if (!untag_numbers(context, function)) return;
    clean_up(context, function);
    rebuild_expressions(context, function);
}

void tidy_inferred_code(Context& context, const Options& options) {
    for (ir::Function* function : context.program.functions) {
        place_kernels(context, *function);
        erase_one_valued(context, *function);
        if (!options.threads || is_plain()) take_loop_requests(*function);
    }
    context.effects = EffectAnalysis(context.program);
    for (ir::Function* function : context.program.functions) simplify(context, *function);
}

void settle_slots_and_entry_points(Context& context) {
    remove_global_checks(context);
    remove_field_checks(context);
    simplify_slots(context);
    own_kept_buffers(context);
    outline_constructors(context);
    absorb_wrapped_functions(context);
}

void combine_array_loops(Context& context) {
    context.effects = EffectAnalysis(context.program);
    for (ir::Function* function : context.effects.callees_first()) {
        simplify(context, *function);
        if (is_plain()) continue;
        remove_idle_stores(context, *function);
        if (inline_maps(context, *function)) simplify(context, *function);
        if (fuse_arrays(context, *function)) simplify(context, *function);
        if (share_loops(context, *function)) simplify(context, *function);
    }
}

/// The IR is flat before this, and nested after it.
void leave_flat_form(Context& context) {
    for (ir::Function* function : context.program.functions) {
        rebuild_expressions(context, *function);
        if (!is_plain()) untag_accumulators(context, *function);
    }
    drop_forwarding_entries(context);
    remove_unreachable(context.program);
    context.effects = EffectAnalysis(context.program);
}

void speed_up_loops(Context& context, const Options& options) {
    for (ir::Function* function : context.program.functions) {
        remove_checks(context, *function);
        // A copy of a handle changes its count, which the threads of a parallel loop must not do.
        if (!options.threads) load_before_loops(context, *function);
    }
}

void prepare_for_cpp(Context& context) {
    context.effects = EffectAnalysis(context.program);
    choose_members(context);
    find_module_state(context);
    borrow_parameters(context);
    const bool fixes_products = !is_plain() && !may_trap(context.program);
    for (ir::Function* function : context.program.functions) {
        name_variables(*function);
        release_temporaries(context, *function);
        borrow_values(context, *function);
        move_last_uses(context, *function);
        if (fixes_products) fix_small_products(context, *function);
        use_array_operators(context, *function);
        annotate(context, *function);
        loop_over_items(context, *function);
    }
    spell_constants(context);
    if (is_plain()) return;
    for (ir::Function* function : context.program.functions) tune_array_loops(context, *function);
}

}  // namespace

void run(ir::Program& program, const Options& options) {
    dump("as inferred", program);
    remove_unreachable(program);
    Context context(program);
    tidy_inferred_code(context, options);
    settle_slots_and_entry_points(context);
    combine_array_loops(context);
    leave_flat_form(context);
    if (!is_plain()) speed_up_loops(context, options);
    prepare_for_cpp(context);
    dump("optimised", program);
}

}  // namespace dy2cpp::optimize
