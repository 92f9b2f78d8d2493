#include "optimize/effects.hpp"

#include <algorithm>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

/// Containers, arrays, input and output. Views and cursors alias under other types, so they are all one place.
constexpr std::size_t native_state = 0;
constexpr std::string_view any_failure = "any";

using CallGraph = std::unordered_map<const Function*, std::vector<Function*>>;

/// Tarjan's algorithm. Each component comes after those that it calls.
class Components {
public:
    Components(const CallGraph& graph, const std::vector<Function*>& functions) : graph_(graph) {
        for (Function* function : functions) visit(function);
    }

    std::vector<std::vector<Function*>> list;

private:
    static constexpr std::size_t finished = SIZE_MAX;

    /// The lowest place on the stack that `function` leads back to.
    std::size_t visit(Function* function) {
        const std::size_t place = stack_.size();
        if (const auto [entry, is_new] = places_.try_emplace(function, place); !is_new) return entry->second;
        stack_.push_back(function);
        std::size_t lowest = place;
        for (Function* callee : graph_.at(function)) lowest = std::min(lowest, visit(callee));
        if (lowest < place) return lowest;
        list.emplace_back(stack_.begin() + static_cast<std::ptrdiff_t>(place), stack_.end());
        stack_.resize(place);
        for (const Function* member : list.back()) places_[member] = finished;
        return finished;
    }

    const CallGraph& graph_;
    std::vector<Function*> stack_;
    std::unordered_map<const Function*, std::size_t> places_;
};

void append(std::vector<Function*>& list, const std::vector<Function*>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// As is true of numbers and strings, which are most operands.
bool holds_no_code(const Type& type) { return type.kind == Type::Kind::native && type.arguments.empty(); }

}  // namespace

Effects Effects::everything() {
    Effects effects;
    effects.reads.set();
    effects.writes.set();
    effects.raises = any_failure;
    return effects;
}

Effects& Effects::operator|=(const Effects& other) {
    reads |= other.reads;
    writes |= other.writes;
    overflows |= other.overflows;
    if (!other.raises.empty()) raises = raises.empty() || raises == other.raises ? other.raises : any_failure;
    return *this;
}

bool Effects::commutes_with(const Effects& other) const {
    if (!raises.empty() && !other.raises.empty() && (raises != other.raises || raises == any_failure)) return false;
    const auto disturbs = [](const Effects& writer, const Effects& rest) {
        return writer.writes.any() && (!rest.raises.empty() || (writer.writes & (rest.reads | rest.writes)).any());
    };
    return !disturbs(*this, other) && !disturbs(other, *this);
}

EffectAnalysis::EffectAnalysis(Program& program) {
    for (Function* function : program.functions) {
        if (function->is_generator) generators_[function->result].push_back(function);
    }
    CallGraph graph;
    for (const Function* function : program.functions) {
        std::vector<Function*>& edges = graph[function];
        for_each_expression(function->body, [&](const Expr& node) { append(edges, callees(node)); });
    }
    ignores_yields_ = true;
    for (const std::vector<Function*>& component : Components(graph, program.functions).list) {
        const std::vector<Function*>& edges = graph.at(component[0]);
        summarize(component, component.size() > 1 || std::count(edges.begin(), edges.end(), component[0]) > 0);
    }
    ignores_yields_ = false;
}

void EffectAnalysis::summarize(const std::vector<Function*>& component, bool is_recursive) {
    Effects effects;
    if (is_recursive) effects.raises = any_failure;
    for (const Function* function : component) effects |= of_block(function->body);
    for (Function* function : component) {
        function->is_recursive = is_recursive;
        summaries_[function] = effects;
        callees_first_.push_back(function);
    }
}

std::size_t EffectAnalysis::bit(Bits& bits, const void* key) {
    const auto [entry, is_new] = bits.try_emplace(key);
    if (is_new) entry->second = native_state + 1 + bits_given_++ % (Locations().size() - 1);
    return entry->second;
}

const EffectAnalysis::Reach& EffectAnalysis::reach(const Type& type) {
    const auto [entry, is_new] = reaches_.try_emplace(&type);
    Reach& result = entry->second;
    if (!is_new) return result;

    std::vector<const Type*> types = contained_types(type);
    types.push_back(&type);
    for (const Type* part : types) {
        if (const auto found = generators_.find(part); found != generators_.end()) {
            append(result.generators, found->second);
        }
        if (part->kind == Type::Kind::object) {
            for (Function* function : {part->layout->hash, part->layout->equals}) {
                if (function != nullptr) result.key_functions.push_back(function);
            }
        }
        if (part->kind != Type::Kind::native || is_trivial(*part)) continue;
        result.invalidated.set(interior(*part));
        result.resized.set(growth(*part)).set(shrinkage(*part));
        for (const Type* item : contained_types(*part)) {
            if (!is_trivial(*item)) result.invalidated.set(items(*item));
        }
    }
    return result;
}

/// A primitive that writes may resize all that it can reach, unless it declares `length="same"` or `length="grows"`.
Locations EffectAnalysis::resized_by(const Expr& node) {
    Locations resized;
    const auto declared = node.primitive->meaning.find("length");
    if (declared == node.primitive->meaning.end()) {
        for (const Expr* operand : node.operands) resized |= reach(*operand->type).resized;
    } else if (declared->second == "grows") {
        resized.set(growth(*node.operands[0]->type));
    }
    return resized;
}

std::vector<Function*> EffectAnalysis::callees(const Expr& node) {
    // Calling a generator function runs none of it.
    if (node.op == Expr::Op::call && !node.function->is_generator) return {node.function};
    if (node.op != Expr::Op::primitive) return {};
    std::vector<Function*> result;
    const Type* previous = nullptr;
    for (const Expr* operand : node.operands) {
        if (std::exchange(previous, operand->type) == operand->type || holds_no_code(*operand->type)) continue;
        append(result, reach(*operand->type).key_functions);
        if (node.primitive->access == Primitive::Access::writes) append(result, reach(*operand->type).generators);
    }
    return result;
}

Effects EffectAnalysis::of_callees(const Expr& node) {
    // The caller's own C++ may do anything.
    static const std::string calls_out = "calls_out";
    if (node.op == Expr::Op::primitive && node.primitive->meaning.contains(calls_out)) return Effects::everything();
    Effects effects;
    for (const Function* callee : callees(node)) effects |= summaries_[callee];
    for (const Expr* operand : node.operands) {
        if (operand->op == Expr::Op::kernel) effects |= of_block(operand->body);
    }
    return effects;
}

Effects EffectAnalysis::of_operation(const Expr& node) {
    Effects effects;
    switch (node.op) {
        case Expr::Op::global:
        case Expr::Op::field: effects.reads.set(location(slot_of(node))); break;
        case Expr::Op::is_bound: effects.reads.set(location(slot_of(*node.operands[0]))); break;
        case Expr::Op::yield: return ignores_yields_ ? effects : Effects::everything();
        case Expr::Op::call: return of_callees(node);
        case Expr::Op::primitive: {
            const Primitive& primitive = *node.primitive;
            effects.overflows = primitive.raises == "overflow";
            if (!effects.overflows) effects.raises = primitive.raises;
            if (node.type->kind == Type::Kind::never) effects.raises = any_failure;
            if (primitive.access != Primitive::Access::pure) effects.reads.set(native_state);
            if (primitive.access == Primitive::Access::writes) {
                effects.writes.set(native_state);
                for (const Expr* operand : node.operands) effects.writes |= reach(*operand->type).invalidated;
                effects.writes |= resized_by(node);
            }
            effects |= of_callees(node);
            break;
        }
        default: break;
    }
    return effects;
}

Effects EffectAnalysis::of_tree(Expr* root) {
    Effects effects;
    for_each_evaluated(root, [&](const Expr& node) {
        if (node.op != Expr::Op::local && node.op != Expr::Op::constant) effects |= of_operation(node);
    });
    return effects;
}

Effects EffectAnalysis::of_statement(const Stmt& statement) {
    Effects effects = of_tree(statement.value);
    if (statement.op == Stmt::Op::raise || statement.op == Stmt::Op::require_bound) effects.raises = any_failure;
    if (statement.target == nullptr || statement.target->op == Expr::Op::local) return effects;
    for (Expr* object : statement.target->operands) effects |= of_tree(object);
    Locations& accessed = statement.op == Stmt::Op::require_bound ? effects.reads : effects.writes;
    accessed.set(location(slot_of(*statement.target)));
    return effects;
}

Effects EffectAnalysis::of_block(const Block& block) {
    Effects effects;
    for (const Stmt* statement : block) {
        effects |= of_statement(*statement);
        if (!is_compound(*statement)) continue;
        effects |= of_block(statement->body);
        effects |= of_block(statement->orelse);
    }
    return effects;
}

}  // namespace dy2cpp::optimize
