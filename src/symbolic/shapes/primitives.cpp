// Primitives, by what they declare. One that declares nothing gives an unknown value, and may change the lists that it
// is given if it writes.
#include <algorithm>

#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// Whether a formula's result can stand for a value of this category. Objects and lists come only from other data.
bool suits(const Datum& datum, Category category) {
    const Value value = value_of(datum);
    switch (category) {
        case Category::boolean: return value && value.type() == Type::boolean;
        case Category::integer: return value && value.type() == Type::integer;
        case Category::real: return value && value.type() == Type::real;
        case Category::long_tuple: return as<Items>(datum) || as<Run>(datum);
        case Category::other: return !value && !as<Array>(datum) && !as<Reference>(datum) && !is(datum, Marker::opaque);
        default: return !is(datum, Marker::opaque);
    }
}

bool have_one_shape(const Arguments& operands) {
    const Array* model = nullptr;
    return std::ranges::all_of(operands, [&](const Datum& operand) {
        const auto* array = as<Array>(operand);
        if (model == nullptr) model = array;
        return array == nullptr || (array->has_rank && array->sizes == model->sizes);
    });
}

bool compares_floats(const ir::Expr& call) {
    const auto is_float = [](const ir::Expr* operand) {
        return operand->type->cpp == "double" || operand->type->cpp == "float";
    };
    return category_of(*call.type) == Category::boolean && std::ranges::any_of(call.operands, is_float);
}

}  // namespace

Datum Interpreter::apply(ir::Expr& call) {
    Arguments operands;
    for (ir::Expr* operand : call.operands) operands.push_back(evaluate(*operand));
    Application application{symbols, footprints_, state_, call, operands, !blamed_.empty()};
    try {
        Datum result = result_of(application, call);
        steps_ += application.questions * steps_per_question;
        apply_writes(application);
        return result;
    } catch (const Failure& failure) {
        notes.saw_check(call, false, false);
        fail(failure);
        return nullptr;
    }
}

Datum Interpreter::result_of(Application& application, ir::Expr& call) {
    const Category category = category_of(*call.type);
    Datum result;
    if (const Formula* shape = symbolic::declared(*call.primitive, "shape")) {
        result = application.evaluate(*shape);
        notes.saw_check(call, application.is_proved && (category != Category::array || ranked(result)),
                        have_one_shape(application.operands));
    } else if (const Formula* layout = symbolic::declared(*call.primitive, "layout")) {
        result = application.evaluate(*layout);
        notes.saw_answer(call, result ? value_of(result).as_bool() : std::nullopt);
    } else {
        const Formula* content = symbolic::declared(*call.primitive, "content");
        if (content == nullptr) content = symbolic::declared(*call.primitive, "value");
        if (content != nullptr) result = application.evaluate(*content);
        // An array that comes out of a container was made elsewhere.
        if (category == Category::array && as<Array>(result)) return result;
    }
    if (category == Category::array) return made_here(result, *call.type, application.operands);
    if (is_container(*call.type) && (as<Items>(result) || as<Run>(result) || as<Entries>(result))) {
        Datum list = symbols.new_object(*call.type, false);
        state_.heap.remember(footprints_.place_of(*call.type), *as<Reference>(list), result);
        return list;
    }
    if (suits(result, category)) return result;
    // Nobody tests shapes by comparing floats, so the outcome is as free as an input.
    return compares_floats(call) ? scalar(symbols.truth(Symbols::From::input)) : nullptr;
}

Datum Interpreter::made_here(const Datum& result, const ir::Type& type, const Arguments& operands) {
    Array array = *as<Array>(symbols.complete(result, type));
    const auto is_array = [](const Datum& operand) { return as<Array>(operand) != nullptr; };
    array.origin = site_;
    array.source = nullptr;
    if (std::ranges::count_if(operands, is_array) == 1)
        array.source = as_given(*std::ranges::find_if(operands, is_array));
    // One step back is all that a message shows.
    if (const auto* source = as<Array>(array.source); source != nullptr && source->source) {
        Array alone = *source;
        alone.source = nullptr;
        array.source = make(std::move(alone));
    }
    return make(std::move(array));
}

void Interpreter::apply_writes(Application& application) {
    const ir::Expr& call = application.call;
    for (const Datum& operand : application.operands) {
        if (const auto* kernel = as<const ir::Expr*>(operand)) skip((*kernel)->body);
    }
    for (const ir::Function* generator : footprints_.resumed_by(call)) skip(*generator);
    if (call.primitive->access != ir::Primitive::Access::writes) return;
    const Formula* leaves = symbolic::declared(*call.primitive, "leaves");
    for (std::size_t i = 0; i < (leaves != nullptr ? 1 : call.operands.size()); ++i) {
        const ir::Type& type = *call.operands[i]->type;
        if (!is_container(type)) continue;
        const Datum items = leaves != nullptr ? application.evaluate(*leaves) : nullptr;
        state_.heap.store(footprints_.place_of(type), *as<Reference>(application.operands[i]), items);
    }
}

}  // namespace dy2cpp::symbolic::shapes
