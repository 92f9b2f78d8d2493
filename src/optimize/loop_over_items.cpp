// Drops the index of a loop that only fetches each item of a sequence which it cannot resize. It runs after ownership
// is settled, since other passes know only counting loops.
//
//     xs = book.trades; loop i from 0 { branch i >= len(xs) { leave }; t = xs[i]; f(t) }
//         ->    loop t over book.trades { f(t) }
#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

bool means(const Expr& node, const char* keyword, std::string_view formula) {
    if (node.op != Expr::Op::primitive) return false;
    const auto found = node.primitive->meaning.find(keyword);
    return found != node.primitive->meaning.end() && found->second == formula;
}

/// Whether the statement leaves the loop when its counter reaches the length of `sequence`, and only then.
bool is_end_test(const Stmt& test, const Stmt& loop, const Variable* sequence) {
    if (test.op != Stmt::Op::branch || !test.orelse.empty() || test.body.size() != 1) return false;
    if (test.body[0]->op != Stmt::Op::leave || test.body[0]->destination != &loop) return false;
    if (test.value->op != Expr::Op::logical_not) return false;
    const Expr& goes_on = *test.value->operands[0];
    return means(goes_on, "value", "$0 < $1") && is_local(goes_on.operands[0], loop.counter) &&
           means(*goes_on.operands[1], "value", "len($0)") && is_local(goes_on.operands[1]->operands[0], sequence);
}

class Rewriter {
public:
    Rewriter(Context& context, const Function& function) : context_(context), usage_(function) {}

    void rewrite(Block& block) {
        Block result;
        for (Stmt* statement : block) {
            if (drop_index(*statement) && !result.empty() && take_source(*statement, *result.back())) result.pop_back();
            result.push_back(statement);
        }
        block = std::move(result);
    }

private:
    bool drop_index(Stmt& loop) {
        if (loop.counter == nullptr || loop.step != 1 || loop.body.size() < 2) return false;
        if (loop.value->op != Expr::Op::constant || loop.value->literal != Literal(std::int64_t{0})) return false;
        const Stmt& fetch = *loop.body[1];
        Variable* item = assigned_variable(fetch);
        if (item == nullptr || usage_.definition(item) != &fetch || !means(*fetch.value, "walks", "$0")) return false;
        Expr* source = fetch.value->operands[0];
        if (source->op != Expr::Op::local || !is_local(fetch.value->operands[1], loop.counter)) return false;
        if (usage_.of(loop.counter).reads.size() != 2 || !is_end_test(*loop.body[0], loop, source->variable))
            return false;
        const int start = usage_.position(loop.body[0]);
        if (any_between(usage_.of(source->variable).writes, start, usage_.end_of_block(start))) return false;
        if (context_.effects.of_block(loop.body).writes[context_.effects.interior(*source->type)]) return false;

        for_each_statement(loop.body, [&](Stmt& inner) {
            std::erase(inner.carried, loop.counter);
            if (!source->variable->is_named && usage_.of(source->variable).reads.size() == 2)
                std::erase(inner.carried, source->variable);
        });
        loop.is_over_items = true;
        loop.counter = item;
        loop.value = source;
        loop.body.erase(loop.body.begin(), loop.body.begin() + 2);
        return true;
    }

    /// C++ keeps the result of a call for the whole loop, but not a temporary that a reference points into.
    bool take_source(Stmt& loop, const Stmt& definition) {
        Variable* source = loop.value->variable;
        if (source->is_named || usage_.definition(source) != &definition || usage_.of(source).reads.size() != 2) {
            return false;
        }
        if (!source->is_borrowed && definition.value->op != Expr::Op::call) return false;
        loop.value = definition.value;
        loop.can_raise |= definition.can_raise;
        std::erase(loop.carried, source);
        return true;
    }

    Context& context_;
    const Usage usage_;
};

}  // namespace

void loop_over_items(Context& context, Function& function) {
    Rewriter rewriter(context, function);
    for_each_block(function.body, [&](Block& block) { rewriter.rewrite(block); });
}

}  // namespace dy2cpp::optimize
