// Copies to a local variable what a loop reads in every turn and cannot change, where a C++ compiler would think that
// it might: a store of a byte may alias anything, and a store of an int any other int.
//
//     loop { out[i] = image[i * self.step] }    ->    step = self.step; out_local = out; image_local = image
//                                                     loop { out_local[i] = image_local[i * step] }
#include <map>
#include <string>
#include <utility>

#include "ir/queries.hpp"
#include "ir/walk.hpp"
#include "optimize/guards/loop_summary.hpp"
#include "optimize/passes.hpp"
#include "optimize/usage.hpp"

namespace dy2cpp::optimize {

using namespace ir;

namespace {

const Primitive copy_primitive{"$R($0)", "", Primitive::Access::pure, ""};

struct Stores {
    bool bytes = false;
    bool ints = false;
};

Stores stores_in(const Block& block) {
    Stores stores;
    for_each_expression(block, [&](const Expr& node) {
        if (node.op != Expr::Op::primitive || node.primitive->access != Primitive::Access::writes) return;
        if (node.operands.empty() || node.operands[0]->type->arguments.empty()) return;
        const std::string& element = node.operands[0]->type->arguments[0]->cpp;
        stores.bytes |= element == "std::uint8_t" || element == "std::int8_t";
        stores.ints |= element == "std::int64_t";
    });
    return stores;
}

class Loader {
public:
    Loader(Context& context, const Function& function) : context_(context), usage_(function) {}

    void rewrite(Block& block) {
        Block result;
        for (Stmt* statement : block) {
            if (statement->is_fallback) {
                result.push_back(statement);
                continue;
            }
            if (statement->op == Stmt::Op::loop) load_before(*statement, result);
            rewrite(statement->body);
            rewrite(statement->orelse);
            result.push_back(statement);
        }
        block = std::move(result);
    }

private:
    /// A local, or a field of a parameter, which can be read even where the loop would not have got that far.
    bool is_fixed(const Expr& place, const Stmt& loop, const Locations& written) {
        const Variable* root = (place.op == Expr::Op::field ? *place.operands[0] : place).variable;
        if (root == nullptr) return false;
        const std::vector<int>& writes = usage_.of(root).writes;
        if (place.op == Expr::Op::field)
            return writes == std::vector{0} && !slot_of(place).needs_flag &&
                   !written[context_.effects.location(slot_of(place))];
        const int first = usage_.position(loop.body[0]);
        return !writes.empty() && writes[0] < first && !any_between(writes, first - 1, usage_.end_of_block(first));
    }

    void load_before(Stmt& loop, Block& out) {
        const Stores stores = stores_in(loop.body);
        if ((!stores.bytes && !stores.ints) || !is_light(context_, loop)) return;
        const Locations written = context_.effects.of_block(loop.body).writes;
        std::map<std::pair<const Variable*, std::string>, Variable*> copies;
        const auto replace = [&](Expr& place) {
            const bool is_field = place.op == Expr::Op::field;
            const bool may_alias = stores.bytes ? is_array(*place.type) || (is_field && is_arithmetic(*place.type))
                                                : is_field && place.type->cpp == "std::int64_t";
            if (!may_alias || !is_fixed(place, loop, written)) return;
            Variable*& copy = copies[{is_field ? place.operands[0]->variable : place.variable, place.name}];
            if (copy == nullptr) {
                copy = context_.make.variable(is_field ? place.name : place.variable->name + "_local", place.type);
                Expr* value = context_.make.copy(place);
                if (is_array(*place.type)) value = context_.make.apply(&copy_primitive, place.type, {value});
                out.push_back(context_.make.assignment(loop.range, copy, value));
            }
            place = *context_.make.local(copy);
        };
        for_each_statement(loop.body, [&](const Stmt& statement) {
            if (statement.op != Stmt::Op::return_value && statement.op != Stmt::Op::raise)
                for_each_evaluated(statement, replace);
        });
    }

    Context& context_;
    const Usage usage_;
};

}  // namespace

void load_before_loops(Context& context, Function& function) {
    if (has_loop(function.body)) Loader(context, function).rewrite(function.body);
}

}  // namespace dy2cpp::optimize
