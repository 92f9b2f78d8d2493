// Checks the declared shapes on entry to an exported function.
//
//     # dy2cpp export weigh(float64[n, 3], float64[n])
//
//     dy::expect_shape(points, "points", "(n, 3)", {dy::any_size, 3});
//     dy::expect_shape(weights, "weights", "(n,)", {points.shape(0)});
#include <algorithm>

#include "ir/factory.hpp"
#include "symbolic/shapes.hpp"
#include "symbolic/shapes/declared.hpp"

namespace dy2cpp::symbolic {
namespace {

using shapes::DeclaredArray;
using shapes::DeclaredSize;

class GuardWriter {
public:
    GuardWriter(ir::Program& program, ir::Function& function)
        : program_(program), function_(function), make_(program), declared_(shapes::declared_arrays(function)) {}

    void run() {
        for (const DeclaredArray& array : declared_) {
            const auto is_checked = [](const DeclaredSize& size) { return size.formula && !size.binds; };
            if (array.parameter != nullptr && std::ranges::any_of(array.sizes, is_checked)) check(array);
        }
        function_.body.insert(function_.body.begin(), guards_.begin(), guards_.end());
    }

private:
    void check(const DeclaredArray& array) {
        std::vector<ir::Expr*> operands{temporary(make_.local(array.parameter))};
        std::string sizes;
        for (const DeclaredSize& size : array.sizes) {
            sizes += sizes.empty() ? "" : ", ";
            if (!size.formula || size.binds) {
                sizes += "dy::any_size";
            } else {
                sizes += '$' + std::to_string(operands.size());
                operands.push_back(compute(*size.formula));
            }
        }
        std::string items;
        std::string name = array.parameter->name;
        for (const std::size_t item : array.shape->items) {
            items += (items.empty() ? "<" : ", ") + std::to_string(item);
            if (array.is_direct) name += '[' + std::to_string(item) + ']';
        }
        const std::string pattern = "dy::expect_shape" + items + (items.empty() ? "" : ">") + "($0, \"" + name +
                                    "\", \"" + array.spelling() + "\", {" + sizes + "})";
        ir::Expr* call = apply({.pattern = pattern, .header = "dy/array/expect_shape.hpp", .raises = "any"},
                               program_.none_type, std::move(operands));
        guards_.push_back(make_.statement(ir::Stmt::Op::evaluate, function_.range, call));
    }

    ir::Expr* compute(const Formula& formula) {
        if (formula.kind == Formula::Kind::constant)
            return number(static_cast<std::int64_t>(std::get<Integer>(formula.number)));
        if (formula.kind == Formula::Kind::name) return value_of(formula.name);
        static const std::map<Op, std::string> functions{
            {Op::add, "add"}, {Op::subtract, "subtract"}, {Op::multiply, "multiply"}, {Op::floor_divide, "floor_div"}};
        return integer("dy::" + functions.at(formula.op) + "($0, $1)",
                       formula.op == Op::floor_divide ? "any" : "overflow",
                       {compute(formula.arguments[0]), compute(formula.arguments[1])});
    }

    ir::Expr* value_of(const std::string& name) {
        for (const DeclaredArray& array : declared_) {
            const auto size = std::ranges::find_if(
                array.sizes, [&](const DeclaredSize& each) { return each.binds && each.formula->name == name; });
            if (size == array.sizes.end()) continue;
            ir::Expr* value = temporary(make_.local(array.parameter));
            for (const std::size_t item : array.shape->items) {
                value = make_.operation(ir::Expr::Op::tuple_item, value->type->arguments[item], {value});
                value->index = item;
                value = temporary(value);
            }
            return integer("$0.shape($1)", "", {value, number(size - array.sizes.begin())});
        }
        return temporary(make_.local(*std::ranges::find(function_.parameters, name, [](const ir::Variable* parameter) {
            return shapes::reference_to(*parameter);
        })));
    }

    ir::Expr* number(std::int64_t value) { return make_.constant(program_.int_type, value); }

    ir::Expr* integer(std::string pattern, std::string raises, std::vector<ir::Expr*> operands) {
        return temporary(apply({.pattern = std::move(pattern),
                                .header = "",
                                .access = ir::Primitive::Access::pure,
                                .raises = std::move(raises)},
                               program_.int_type, std::move(operands)));
    }

    ir::Expr* apply(ir::Primitive primitive, const ir::Type* type, std::vector<ir::Expr*> operands) {
        primitive.plain_operands = ~std::uint64_t{0};
        return make_.apply(make_.keep(std::move(primitive)), type, std::move(operands));
    }

    /// The IR is still flat.
    ir::Expr* temporary(ir::Expr* value) {
        ir::Variable* variable = make_.temporary("", value->type);
        guards_.push_back(make_.assignment(function_.range, variable, value));
        return make_.local(variable);
    }

    ir::Program& program_;
    ir::Function& function_;
    ir::Factory make_;
    std::vector<DeclaredArray> declared_;
    ir::Block guards_;
};

}  // namespace

void insert_entry_guards(ir::Program& program) {
    for (ir::Function* function : program.functions) {
        if (function->is_exported) GuardWriter(program, *function).run();
    }
}

}  // namespace dy2cpp::symbolic
