// Entry points and calls. A call is followed with the caller's symbols while the budget lasts. One that is not gives an
// unknown result, and its function is later run once on unknown arguments.
#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// In statements run. Beyond the budget, each function and loop is run once, so the cost stays linear.
constexpr std::size_t base_budget = 200'000;
constexpr std::size_t budget_per_statement = 2;
/// As a part of the whole budget, for the calls of one function.
constexpr std::size_t function_share = 3;
constexpr std::size_t max_depth = 64;
constexpr std::size_t max_memos = 8;

std::size_t statement_count(const ir::Program& program) {
    std::size_t count = 0;
    for (const ir::Function* function : program.functions)
        ir::for_each_statement(function->body, [&](const ir::Stmt&) { ++count; });
    return count;
}

/// Nothing in the heap can be reached through it.
bool is_plain(const ir::Type* type) {
    const Category category = category_of(*type);
    if (category == Category::fixed_tuple || category == Category::alternatives)
        return std::ranges::all_of(type->arguments, is_plain);
    return category == Category::array || category == Category::text || ir::is_trivial(*type);
}

std::unordered_set<Value> symbols_in(const Arguments& data) {
    std::unordered_set<Value> found;
    const auto add = [&](Value value) {
        if (!value || value.constant()) return;
        for (const Value symbol : value.symbols()) found.insert(symbol);
    };
    for (const Datum& datum : data) {
        for_each_part(datum, [&](const Datum& part) {
            add(value_of(part));
            if (const auto* array = as<Array>(part)) {
                std::ranges::for_each(array->sizes, add);
                std::ranges::for_each(array->strides, add);
            }
        });
    }
    return found;
}

bool are_same(const Datum& a, const Datum& b) { return common(a, b) == a && common(b, a) == b; }

}  // namespace

Interpreter::Interpreter(const ir::Program& program)
    : program_(program), footprints_(program), budget_(base_budget + budget_per_statement * statement_count(program)) {}

void Interpreter::run_top_level() {
    for (const ir::Function* hook : footprints_.hooks()) skip(*hook);
    follow(*program_.top_level, {});
    if (state_.is_live) after_top_level_ = state_;
    after_top_level_.route = {};
    std::set<Place> changed;
    for (const ir::Function* function : program_.functions) {
        if (!function->is_exported) continue;
        changed.insert(footprints_.of(*function).written.begin(), footprints_.of(*function).written.end());
        footprints_.add_reachable(*function->result, changed);
        for (const ir::Variable* parameter : function->parameters) footprints_.add_reachable(*parameter->type, changed);
    }
    for (const Place place : changed) after_top_level_.heap.forget(place);
}

Summary Interpreter::run_entry(const ir::Function& function) {
    state_ = after_top_level_;
    site_ = function.range;
    Arguments arguments = unknown_arguments(function, Symbols::From::input);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!as<Array>(arguments[i])) continue;
        const auto shape = std::ranges::find(declared(function), function.parameters[i], &DeclaredArray::parameter);
        Array array = *as<Array>(arguments[i]);
        array.origin = shape != declared(function).end() ? shape->shape->range : SourceRange{};
        arguments[i] = make(std::move(array));
    }
    if (const auto signature = match(function, arguments, Symbols::Strength::declared))
        state_.facts.assume(signature->condition());
    Environment at_entry = state_.facts;
    Datum result = follow(function, arguments);
    return {std::move(arguments), std::move(result), state_.is_live ? state_.facts : std::move(at_entry)};
}

void Interpreter::run_skipped() {
    while (!skipped_.empty()) {
        const ir::Function& function = *skipped_.back();
        skipped_.pop_back();
        state_ = {};
        // The handlers around the calls are not known.
        state_.route.is_doubtful = true;
        follow(function, unknown_arguments(function, Symbols::From::data));
    }
}

Arguments Interpreter::unknown_arguments(const ir::Function& function, Symbols::From from) {
    // Of two symbols that turn out equal the older stays, and an int parameter has the better name.
    Arguments arguments(function.parameters.size());
    for (const bool takes_ints : {true, false}) {
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const ir::Type& type = *function.parameters[i]->type;
            if ((category_of(type) == Category::integer) == takes_ints)
                arguments[i] = symbols.complete(nullptr, type, from);
        }
    }
    return arguments;
}

Datum Interpreter::call(const ir::Function& function, const Arguments& arguments) {
    if (!is_worth_following(function)) {
        skip(function);
        return nullptr;
    }
    if (const Memo* memo = recall(function, arguments)) {
        for (const Value fact : memo->learned) state_.facts.assume(fact);
        const bool is_new = function.is_library && as<Array>(memo->result);
        return is_new ? made_here(memo->result, *function.result, arguments) : memo->result;
    }
    const bool may_memorise = !footprints_.of(function).has_slots && footprints_.of(function).has_arrays &&
                              blamed_.empty() &&
                              std::ranges::all_of(function.parameters, is_plain, &ir::Variable::type);
    std::vector<Value> needed = may_memorise ? state_.facts.facts() : std::vector<Value>{};
    const std::size_t failures = failures_;
    Datum result = follow(function, arguments);
    if (may_memorise && state_.is_live && failures_ == failures)
        memorise(function, {arguments, std::move(needed), {}, result});
    return result;
}

bool Interpreter::is_worth_following(const ir::Function& function) {
    const Footprint& footprint = footprints_.of(function);
    const Category result = category_of(*function.result);
    const bool is_wanted = result == Category::text && function.is_library
                               ? !blamed_.empty()
                               : footprint.has_arrays || !footprint.written.empty() ||
                                     function.result->kind == ir::Type::Kind::never ||
                                     (result != Category::other && result != Category::real);
    return is_wanted && !function.is_generator && !is_over_budget() && frames_.size() < max_depth &&
           histories_[&function].steps < budget_ / function_share &&
           std::ranges::count(frames_, &function, &Frame::function) == 0;
}

void Interpreter::skip(const ir::Function& function) {
    const Footprint& footprint = footprints_.of(function);
    for (const Place place : footprint.written) state_.heap.forget(place);
    if (footprint.has_arrays && was_skipped_.insert(&function).second) skipped_.push_back(&function);
}

Datum Interpreter::follow(const ir::Function& function, const Arguments& arguments) {
    const Mark start = mark();
    const std::size_t first_step = steps_;
    DatumMap caller_locals = std::exchange(state_.locals, DatumMap(State::variable_bits));
    Arguments deciding = std::exchange(deciding_, {});
    state_.route.is_doubtful = !is_certain();

    frames_.push_back({&function, site_, match(function, arguments, Symbols::Strength::derived)});
    std::optional<SignatureMatch>& signature = frames_.back().signature;
    if (signature && (function.is_exported || !state_.facts.proves(signature->condition()))) signature.reset();
    for (std::size_t i = 0; i < arguments.size(); ++i) bind(*function.parameters[i], arguments[i]);
    run(function.body);
    gather(start, ir::Stmt::Op::return_value, nullptr);
    settle(start);
    site_ = frames_.back().call;
    frames_.pop_back();

    Datum result = state_.is_live ? state_.locals.get(result_key) : nullptr;
    state_.locals = std::move(caller_locals);
    deciding_ = std::move(deciding);
    histories_[&function].steps += steps_ - first_step;
    return result;
}

const std::vector<DeclaredArray>& Interpreter::declared(const ir::Function& function) {
    std::optional<std::vector<DeclaredArray>>& known = histories_[&function].declared;
    if (!known) known = declared_arrays(function);
    return *known;
}

std::optional<SignatureMatch> Interpreter::match(const ir::Function& function, const Arguments& arguments,
                                                 Symbols::Strength strength) {
    if (function.declared_shapes.empty()) return std::nullopt;
    SignatureMatch signature(symbols.pool, function, declared(function), arguments);
    for (const auto& [name, value] : signature.names()) {
        if (!name.starts_with('{')) symbols.name(value, name, strength);
    }
    return signature;
}

const Interpreter::Memo* Interpreter::recall(const ir::Function& function, const Arguments& arguments) {
    for (const Memo& memo : histories_[&function].memos) {
        if (!std::ranges::equal(memo.arguments, arguments, are_same)) continue;
        const std::vector<Value> facts = memo.needed.empty() ? memo.needed : state_.facts.facts();
        if (std::ranges::all_of(memo.needed, [&](Value fact) { return std::ranges::count(facts, fact) > 0; }))
            return &memo;
    }
    return nullptr;
}

void Interpreter::memorise(const ir::Function& function, Memo memo) {
    const std::unordered_set<Value> given = symbols_in(memo.arguments);
    const auto is_given = [&](Value symbol) { return given.contains(symbol); };
    // A result with symbols of its own would be another one next time.
    if ((memo.result && !as<Array>(memo.result)) || !std::ranges::all_of(symbols_in({memo.result}), is_given)) return;
    if (given.empty()) {
        memo.needed.clear();
    } else {
        for (const Value fact : state_.facts.facts()) {
            if (std::ranges::count(memo.needed, fact) == 0 && std::ranges::all_of(fact.symbols(), is_given))
                memo.learned.push_back(fact);
        }
    }
    std::vector<Memo>& memos = histories_[&function].memos;
    if (memos.size() == max_memos) memos.erase(memos.begin());
    memos.push_back(std::move(memo));
}

}  // namespace dy2cpp::symbolic::shapes
