// Shares the turns of `prange` loops among threads, where that is shown to change no result.
//
//     for i in prange(n):          parallel_for(0, n, kernel(first, last, out, a) {
//         out[i] = f(a, i)    ->       for i in range(first, last): out[i] = f(a, i)
//                                  }, out, a)
//
// What depends on earlier turns stays in order, so that a sum rounds as in Python. The threads run a batch ahead of it:
//
//     for i in prange(n):          for i in range(n):
//         total += f(a, i)    ->       run_ahead(i, 0, n, kernel(first, last, a) { ... values.set(i, f(a, i)) }, a)
//                                      total += values.get(i)
#include <algorithm>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/independent_turns.hpp"
#include "optimize/passes.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

constexpr const char* runtime_header = "dy/parallel_loop.hpp";

/// The statement that `prange` leaves before its loop.
bool is_request(const Stmt* statement) {
    const Expr* value = statement->value;
    return value != nullptr && value->op == Expr::Op::primitive && value->primitive->meaning.contains("shares_loop");
}

class LoopSharer {
public:
    LoopSharer(Context& context, Stmt& loop, IndependentTurns turns)
        : program_(context.program), make_(context.make), loop_(loop), turns_(std::move(turns)) {}

    /// The statements that replace the loop.
    Block run() {
        Stmt* shared = make_.copy(loop_);
        Block ordered = divide(*shared);
        Variable* start = make_.variable("start", program_.int_type);
        before_.push_back(make_.assignment(loop_.range, start, std::exchange(loop_.value, make_.local(start))));

        std::vector<Expr*> operands{make_.local(start), make_.copy(*loop_.body[0]->value->operands[1]),
                                    kernel(*shared)};
        for (Variable* array : arrays()) operands.push_back(make_.local(array));
        const std::string written = "<" + std::to_string(turns_.written_arrays.size()) + ">($0*)";
        if (ordered.empty()) {
            before_.push_back(perform("dy::parallel_for" + written, operands, "any"));
            return before_;
        }
        operands.insert(operands.begin(), make_.local(loop_.counter));
        loop_.body.resize(loop_test_size);
        loop_.body.push_back(perform("dy::run_ahead" + written, operands, "any"));
        loop_.body.insert(loop_.body.end(), ordered.begin(), ordered.end());
        before_.push_back(&loop_);
        return before_;
    }

private:
    /// Takes the ordered statements out of `shared`, a copy of the loop, and passes them the values that they read.
    Block divide(Stmt& shared) {
        Block ordered;
        Block kept;
        std::unordered_set<const Variable*> unpassed;
        for (std::size_t i = 0; i < shared.body.size(); ++i) {
            Stmt* statement = loop_.body[i];
            if (!turns_.ordered.contains(statement)) {
                kept.push_back(shared.body[i]);
                for_each_statement({statement}, [&](const Stmt& inner) {
                    if (const Variable* target = assigned_variable(inner)) unpassed.insert(target);
                });
                continue;
            }
            for_each_expression({statement}, [&](const Expr& node) {
                if (unpassed.erase(node.variable) > 0) pass_on(node.variable, kept, ordered);
            });
            ordered.push_back(statement);
        }
        shared.body = kept;
        return ordered;
    }

    void pass_on(Variable* value, Block& shared, Block& ordered) {
        Variable* values = make_.variable(value->name.empty() ? "terms" : value->name + "_values",
                                          make_.runtime_type("turn_values", runtime_header, value->type));
        before_.push_back(
            make_.assignment(loop_.range, values, call("$R::make()", Primitive::Access::writes, values->type, {})));
        shared.push_back(
            perform("$0.set($1, $2)", {make_.local(values), make_.local(loop_.counter), make_.local(value)}));
        Expr* load = call("$0.get($1)", Primitive::Access::reads, value->type,
                          {make_.local(values), make_.local(loop_.counter)});
        ordered.push_back(make_.assignment(loop_.range, value, load));
    }

    /// Its arrays are parameters, for which the runtime passes views that count no references.
    Expr* kernel(Stmt& shared) {
        std::vector<Variable*> parameters{make_.variable("first", program_.int_type),
                                          make_.variable("last", program_.int_type)};
        shared.value = make_.local(parameters[0]);
        shared.body[0]->value->operands[1] = make_.local(parameters[1]);
        for (Variable* array : arrays()) parameters.push_back(array);
        Stmt* finish = make_.statement(Stmt::Op::return_value, loop_.range, make_.constant(program_.none_type));

        Type type;
        type.kind = Type::Kind::kernel;
        Expr* result = make_.operation(Expr::Op::kernel, make_.unique(type));
        result->body = make_.copy_body({&shared, finish}, parameters);
        result->parameters = parameters;
        return result;
    }

    std::vector<Variable*> arrays() const {
        std::vector<Variable*> all = turns_.written_arrays;
        all.insert(all.end(), turns_.read_arrays.begin(), turns_.read_arrays.end());
        return all;
    }

    Expr* call(std::string pattern, Primitive::Access access, const Type* result, std::vector<Expr*> operands,
               std::string raises = {}) {
        const Primitive* primitive =
            make_.keep({std::move(pattern), runtime_header, access, std::move(raises), Primitive::Fusion::none, ~0U});
        return make_.apply(primitive, result, std::move(operands));
    }

    Stmt* perform(std::string pattern, std::vector<Expr*> operands, std::string raises = {}) {
        return make_.statement(Stmt::Op::evaluate, loop_.range,
                               call(std::move(pattern), Primitive::Access::writes, program_.none_type,
                                    std::move(operands), std::move(raises)));
    }

    Program& program_;
    Factory& make_;
    Stmt& loop_;
    const IndependentTurns turns_;
    Block before_;
};

}  // namespace

std::vector<Stmt*> take_loop_requests(Function& function) {
    std::vector<Stmt*> loops;
    for_each_block(function.body, [&](Block& block) {
        bool is_requested = false;
        for (Stmt* statement : block) {
            if (statement->op == Stmt::Op::loop && std::exchange(is_requested, false)) loops.push_back(statement);
            is_requested |= is_request(statement);
        }
        std::erase_if(block, is_request);
    });
    return loops;
}

bool share_loops(Context& context, Function& function) {
    const std::vector<Stmt*> requested = take_loop_requests(function);
    if (requested.empty()) return false;
    // A shared loop's kernel is a copy, so the loops nested in it are no longer among those requested.
    for_each_block(function.body, [&](Block& block) {
        for (auto place = block.begin(); place != block.end(); ++place) {
            if (std::count(requested.begin(), requested.end(), *place) == 0) continue;
            const std::optional<IndependentTurns> turns = independent_turns(context, function, **place);
            if (!turns) continue;
            const Block replacement = LoopSharer(context, **place, *turns).run();
            *place = replacement.back();
            place = block.insert(place, replacement.begin(), replacement.end() - 1) + std::ssize(replacement) - 1;
        }
    });
    return true;
}

}  // namespace dy2cpp::optimize
