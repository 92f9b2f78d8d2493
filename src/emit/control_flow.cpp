// Branches, loops, jumps and handlers.
//
//     loop i from 0 { branch i >= n { leave }; f(i) }    ->    for (std::int64_t i = 0; i < n; ++i) { f(i); }
#include <algorithm>
#include <utility>

#include "emit/function_writer.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

bool is_exit_test(const Stmt& statement, const Stmt& loop) {
    return statement.op == Stmt::Op::branch && statement.orelse.empty() && statement.body.size() == 1 &&
           statement.body[0]->op == Stmt::Op::leave && statement.body[0]->destination == &loop;
}

/// A call that never returns counts as one.
bool is_one_jump(const Block& block) {
    return ends_in_jump(block) && (block.size() == 1 || (block.size() == 2 && block[1]->op == Stmt::Op::unreachable));
}

std::string stepping(const std::string& counter, int step) {
    if (step == 1 || step == -1) return (step == 1 ? "++" : "--") + counter;
    return counter + (step < 0 ? " -= " + std::to_string(-step) : " += " + std::to_string(step));
}

bool has_yield(const Block& block) {
    bool found = false;
    for_each_expression(block, [&](const Expr& node) { found |= node.op == Expr::Op::yield; });
    return found;
}

}  // namespace

void FunctionWriter::write_branch(const Stmt& branch) {
    out_.open("if (" + expression(*branch.value) + ")");
    write_scope(branch.body);
    if (branch.orelse.empty() && is_one_jump(branch.body)) {
        line_tracker_.forget();
        return out_.close_compactly();
    }
    for (const Block* rest = &branch.orelse; !rest->empty();) {
        line_tracker_.forget();
        const Stmt& next = *rest->front();
        if (rest->size() > 1 || next.op != Stmt::Op::branch || !scopes_.declared_before(next).empty()) {
            out_.reopen("else");
            write_scope(*rest);
            break;
        }
        const std::string condition = expression(*next.value);
        if (!is_in_kernel_) line_tracker_.mark(next.range, out_);
        out_.reopen("else if (" + (is_in_kernel_ ? condition : line_tracker_.around(next, condition)) + ")");
        write_scope(next.body);
        rest = &next.orelse;
    }
    out_.close();
    line_tracker_.forget();
}

/// Takes the tests that open `body` off it: the first, and any more that come from the same line.
std::string FunctionWriter::take_loop_condition(const Stmt& loop, Statements& body) {
    if (body.empty() || !is_exit_test(*body[0], loop) || !scopes_.declared_before(*body[0]).empty()) return "";
    const Stmt* raising_test = body[0];
    const int line = body[0]->range.line();
    Code condition = expressions_.write_negated(*body[0]->value);
    for (body = body.subspan(1); !body.empty(); body = body.subspan(1)) {
        const Stmt& test = *body[0];
        if (!is_exit_test(test, loop) || test.range.line() != line || !scopes_.declared_before(test).empty()) break;
        condition = binary(condition, "&&", expressions_.write_negated(*test.value));
        if (test.can_raise) raising_test = &test;
    }
    return is_in_kernel_ ? condition.text : line_tracker_.around(*raising_test, condition.text);
}

std::string FunctionWriter::take_loop_head(const Stmt& loop, Statements& body) {
    if (loop.is_over_items) {
        const std::string sequence = expressions_.write(*loop.value, Fit::exact).text;
        std::string item = take_unpacking(*loop.counter, body);
        if (item.empty()) item = declared_type(types_, *loop.counter) + " " + declare(*loop.counter);
        return "for (" + item + " : " + sequence + ")";
    }
    if (loop.counter == nullptr) {
        const std::string condition = take_loop_condition(loop, body);
        return "while (" + (condition.empty() ? "true" : condition) + ")";
    }
    std::string start = scopes_.declares(loop) ? types_.spell(*loop.counter->type) + " " + declare(*loop.counter)
                                               : expressions_.locals.at(loop.counter);
    start += " = " + expression(*loop.value);
    const std::string condition = take_loop_condition(loop, body);
    return "for (" + start + ";" + (condition.empty() ? "" : " " + condition) + "; " +
           stepping(expressions_.locals.at(loop.counter), loop.step) + ")";
}

void FunctionWriter::write_loop(const Stmt& loop) {
    const std::size_t mark = names_.mark();
    line_tracker_.forget();
    Statements body = loop.body;
    out_.open(take_loop_head(loop, body));

    if (scopes_.needs_end_label(loop)) end_labels_[&loop] = labels_.claim("after_loop");
    const Stmt* outer = std::exchange(innermost_loop_, &loop);
    if (scopes_.needs_turn_label(loop)) {
        // The braces keep the jump from crossing a declaration.
        turn_labels_[&loop] = labels_.claim("next_turn");
        out_.open("");
        write_scope(body);
        out_.close();
        out_.add(turn_labels_[&loop] + ":;");
    } else {
        write_scope(body);
    }
    innermost_loop_ = outer;
    out_.close();
    names_.release(mark);
    if (scopes_.needs_end_label(loop)) out_.add(end_labels_[&loop] + ":;");
    line_tracker_.forget();
}

void FunctionWriter::write_block(const Stmt& block) {
    if (scopes_.needs_end_label(block)) end_labels_[&block] = labels_.claim("done");
    const bool needs_braces = std::any_of(block.body.begin(), block.body.end(), [&](const Stmt* statement) {
        return (scopes_.declares(*statement) && !is_compound(*statement)) ||
               !scopes_.declared_before(*statement).empty();
    });
    if (needs_braces) out_.open("");
    write_scope(block.body);
    if (needs_braces) out_.close();
    if (scopes_.needs_end_label(block)) out_.add(end_labels_[&block] + ":;");
    line_tracker_.forget();
}

void FunctionWriter::write_jump(const Stmt& jump) {
    const bool is_leave = jump.op == Stmt::Op::leave;
    if (jump.destination == innermost_loop_) return out_.add(is_leave ? "break;" : "continue;");
    out_.add("goto " + (is_leave ? end_labels_ : turn_labels_).at(jump.destination) + ";");
}

/// Goes from the `try` block to the `catch`. If there is a `store`, the exception is assigned to it.
void FunctionWriter::open_handler(const Stmt& attempt, const std::string& store) {
    line_tracker_.forget();
    const std::string type = "const dy::" + attempt.exception->name + "&";
    if (store.empty() && (!line_tracker_.is_active() || is_in_kernel_)) return out_.reopen("catch (" + type + ")");
    const std::string thrown = names_.claim("thrown");
    out_.reopen("catch (" + type + " " + thrown + ")");
    if (!is_in_kernel_) line_tracker_.note(thrown, out_);
    if (!store.empty()) out_.add(store + " = " + thrown + ".value();");
}

void FunctionWriter::write_attempt(const Stmt& attempt) {
    if (function_.is_generator && has_yield(attempt.orelse)) return write_suspending_attempt(attempt);
    out_.open("try");
    write_scope(attempt.body);
    const std::size_t mark = names_.mark();
    std::string store;
    if (attempt.caught != nullptr && scopes_.read_count(attempt.caught) > 0) {
        store = scopes_.declares(attempt) ? "dy::exception " + declare(*attempt.caught)
                                          : expressions_.locals.at(attempt.caught);
    }
    open_handler(attempt, store);
    write_statements(attempt.orelse);
    names_.release(mark);
    out_.close();
    line_tracker_.forget();
}

/// A coroutine cannot be suspended inside `catch`, so the handler runs after it.
void FunctionWriter::write_suspending_attempt(const Stmt& attempt) {
    out_.open("");
    const std::size_t mark = names_.mark();
    const bool is_own = attempt.caught != nullptr && scopes_.declares(attempt);
    const std::string pending = is_own ? declare(*attempt.caught) : names_.claim("pending");
    out_.add("dy::exception " + pending + ";");
    out_.open("try");
    write_scope(attempt.body);
    open_handler(attempt, pending);
    out_.close();
    out_.open("if (" + pending + ")");
    if (attempt.caught != nullptr && !is_own) out_.add(expressions_.locals.at(attempt.caught) + " = " + pending + ";");
    write_scope(attempt.orelse);
    out_.close();
    if (ends_in_jump(attempt.body) && ends_in_jump(attempt.orelse)) out_.add("dy::unreachable();");
    names_.release(mark);
    out_.close();
    line_tracker_.forget();
}

}  // namespace dy2cpp::emit
