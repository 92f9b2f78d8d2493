// Decides whether a certain failure is an error, and words it.
#include <algorithm>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

using StmtOp = ir::Stmt::Op;

constexpr std::size_t max_calls_shown = 8;

std::vector<std::string> lineage(const ir::ExceptionClass* exception) {
    std::vector<std::string> names;
    for (; exception != nullptr; exception = exception->base) names.push_back(exception->name);
    return names;
}

bool has(const std::vector<std::string>& names, const std::string& name) { return std::ranges::count(names, name) > 0; }

}  // namespace

void Interpreter::raise(const ir::Stmt& statement) {
    const Datum raised = statement.value != nullptr ? evaluate(*statement.value) : nullptr;
    const auto* parts = as<Items>(raised);
    const auto* exception = parts != nullptr && statement.exception == nullptr
                                ? as<const ir::ExceptionClass*>(parts->items.at(0))
                                : nullptr;
    if (blamed_.empty() || exception == nullptr) return end_by_raising();

    // Library code that was inlined has the range of the user's call throughout, and so has an `assert`.
    Failure failure{.exceptions = lineage(*exception)};
    const bool is_librarys =
        in_library() || (statement.range == blaming_branch_ && !has(failure.exceptions, "AssertionError"));
    if (!is_librarys || has(failure.exceptions, "LookupError") || has(failure.exceptions, "StopIteration"))
        return end_by_raising();

    std::string shapes;
    for (const Datum& array : blamed_) {
        const Datum given = as_given(array);
        if (!ranked(given) || std::ranges::count(failure.arrays, given) > 0) continue;
        shapes += (shapes.empty() ? "" : " and ") + symbols.spell(ranked(given)->sizes, state_.facts);
        failure.arrays.push_back(given);
    }
    if (failure.arrays.empty()) return end_by_raising();
    const auto* reason = as<Text>(parts->items.at(1));
    failure.message = (failure.arrays.size() == 1 ? "shape " + shapes + " does" : "shapes " + shapes + " do") +
                      " not fit here" + (reason != nullptr ? ": " + reason->text : "");
    fail(failure);
}

void Interpreter::fail(const Failure& failure) {
    ++failures_;
    const bool is_handled = std::ranges::any_of(handlers_, [&](const ir::ExceptionClass* handler) {
        return handler->name == "BaseException" || handler->name == "Exception" ||
               has(failure.exceptions, handler->name);
    });
    if (is_handled && std::ranges::count(expected_, site_) == 0) expected_.push_back(site_);
    const bool is_expected = frames_.front().function->is_exported && std::ranges::count(expected_, site_) > 0;
    if (!is_handled && !is_expected && !failure.message.empty() && is_certain())
        report(failure.message, failure.arrays);
    end_by_raising();
}

void Interpreter::end_by_raising() {
    if (!handlers_.empty()) ++handled_raises_;
    state_.is_live = false;
}

void Interpreter::check_result(const Datum& result) {
    const Frame& frame = frames_.back();
    if (!frame.signature || !state_.is_live) return;
    for (const DeclaredArray& each : declared(*frame.function)) {
        const Datum array = each.parameter == nullptr ? SignatureMatch::find(each, result) : nullptr;
        if (!array || state_.facts.decide(frame.signature->fits(each, *as<Array>(array))) != Answer::disproved)
            continue;
        ++failures_;
        if (!is_certain()) continue;
        report("'" + frame.function->name + "' is declared to return shape " + each.spelling() + ", but this is " +
                   symbols.spell(as<Array>(array)->sizes, state_.facts),
               {array});
    }
}

/// A fork within the current expression is the library's, or picks a member of a union: then only some of the
/// expression's inputs fail.
bool Interpreter::is_certain() const {
    const Route& route = state_.route;
    return !route.is_doubtful && (!route.last_fork || route.last_fork->range != site_);
}

void Interpreter::report(const std::string& message, const Arguments& arrays) {
    if (!site_.in_user_code() || state_.facts.is_unreachable() ||
        std::ranges::count(errors, site_, &Diagnostic::range) > 0)
        return;
    Diagnostic error{site_, message};
    for (const Datum& each : arrays) {
        const Datum given = as_given(each);
        const Array* array = ranked(given);
        if (array == nullptr || array->origin == site_ || !array->origin.in_user_code() ||
            array->origin.begin == array->origin.end)
            continue;
        error.notes.push_back(
            {array->origin, "shape " + symbols.spell(array->sizes, state_.facts) + " comes from here"});
    }
    const std::size_t last_note = error.notes.size() + max_calls_shown;
    for (std::size_t i = frames_.size(); i-- > 1 && error.notes.size() < last_note;) {
        const Frame& frame = frames_[i];
        // An exported function only forwards to the user's.
        if (frame.function->is_library || frames_[i - 1].function->is_exported ||
            frame.function->range.begin == frame.function->range.end)
            continue;
        error.notes.push_back({frame.call, "in '" + frame.function->name + "', called here"});
    }
    errors.push_back(std::move(error));
}

Datum Interpreter::as_given(const Datum& array) const {
    const auto* known = as<Array>(array);
    return known != nullptr && known->origin == site_ && known->source ? known->source : array;
}

bool Interpreter::may_catch(const ir::Stmt& attempt) {
    std::unordered_set<const ir::Variable*> holders{attempt.caught};
    std::unordered_set<const ir::Stmt*> inside;
    bool catches = attempt.orelse.empty() || attempt.orelse.back()->op != StmtOp::raise;
    const auto is_caught = [&](const ir::Expr* value) {
        return value != nullptr && value->op == ir::Expr::Op::local && holders.contains(value->variable);
    };
    ir::for_each_statement(attempt.orelse, [&](const ir::Stmt& statement) {
        inside.insert(&statement);
        if (statement.op == StmtOp::assign && is_caught(statement.value))
            holders.insert(ir::assigned_variable(statement));
        catches |= statement.op == StmtOp::return_value ||
                   (statement.op == StmtOp::raise && !is_caught(statement.value)) ||
                   (statement.destination != nullptr && !inside.contains(statement.destination));
    });
    return catches;
}

}  // namespace dy2cpp::symbolic::shapes
