// Calls of primitives: converts and stores the arguments, works out the result, and numbers the pattern.
//
//     xs.append(1.5)   with   "$self.append($item)"      the cell of xs grows;   "$0.append($1)"
#include <cctype>

#include "types/folding.hpp"
#include "types/nested_tuples.hpp"
#include "types/signatures.hpp"

namespace dy2cpp::types {
namespace {

using Form = Annotation::Form;

bool is_exception_handle(const Type* type) { return type->is(Kind::native) && type->cls->cpp == "dy::exception_type"; }
bool is_exception_class(const Type* type) { return type->is(Kind::class_value) && type->cls->exception != nullptr; }

std::vector<PatternPiece> split_pattern(const std::string& pattern) {
    std::vector<PatternPiece> pieces(1);
    bool in_name = false;
    for (const char c : pattern) {
        if (in_name && std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '_') {
            pieces.emplace_back();
            in_name = false;
        }
        if (c == '$') {
            in_name = true;
        } else {
            (in_name ? pieces.back().name : pieces.back().text) += c;
        }
    }
    return pieces;
}

/// Puts `numbers` in place of the `$name`s. Any other name is a type parameter, and becomes a type argument.
NumberedPrimitive with_numbers(Engine& engine, ir::Primitive primitive, std::uint64_t plain_operands,
                               std::map<std::string, std::string> numbers) {
    NumberedPrimitive result;
    const auto renumber = [&](std::string& source) {
        for (const auto& [text, name] : split_pattern(std::exchange(source, {}))) {
            const auto [number, is_new] =
                numbers.try_emplace(name, "$T" + std::to_string(result.type_parameters.size()));
            if (is_new) result.type_parameters.push_back(name);
            source += text + number->second;
        }
    };
    renumber(primitive.pattern);
    primitive.meaning.erase("plain");
    for (auto& [keyword, formula] : primitive.meaning) renumber(formula);
    for (ir::Primitive::Shortcut& shortcut : primitive.shortcuts) {
        renumber(shortcut.condition);
        renumber(shortcut.pattern);
    }
    primitive.plain_operands = plain_operands;
    result.primitive = engine.primitive(primitive);
    return result;
}

class PrimitiveCall {
public:
    PrimitiveCall(Typer& typer, Function& function, TypeVariables variables)
        : t(typer), function_(function), variables_(std::move(variables)), caller_site_(t.site), call_node_(t.node) {}

    Value run(std::vector<Value> arguments) {
        if (function_.is_method && !arguments.empty()) arguments[0] = pass_self(arguments[0]);
        // Storing grows cells, and every conversion has to see them at their final size.
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            for (const Value& value : parts(i, arguments[i])) grow(function_.parameters[i].annotation, value.type);
        }
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const ast::Parameter& parameter = function_.parameters[i];
            const Annotation& annotation = read(parameter.annotation);
            const bool is_star = parameter.passing == ast::Parameter::Passing::star;
            const bool is_stored = annotation.form == Form::variable && variables_[annotation.name].cell != nullptr;
            Operand& operand = operands_[parameter.name->id];
            operand = {.position = i, .is_star = is_star};
            operand.is_plain = is_star ? annotation.cls == t.int_type()->cls
                                       : is_stored || annotation.form == Form::cls || annotation.form == Form::via ||
                                             annotation.form == Form::either;
            // An operator of two ints takes its receiver as it takes the other one.
            if (i == 1 && annotation.form == Form::cls && function_.parameters[0].annotation == nullptr &&
                t.types.widen(arguments[1].type) == t.int_type()) {
                operands_[function_.parameters[0].name->id].is_plain = true;
            }
            for (const Value& value : parts(i, arguments[i])) {
                const Value passed = pass(parameter.annotation, value);
                const bool is_only_converted = !passed.type->has_one_value && annotation.form != Form::via;
                operand.values.push_back(passed);
                operand.unconverted.push_back(is_only_converted ? value : passed);
            }
            if (i == 0 && !operand.values.empty() && !operand.values[0].type->cells.empty())
                keys_ = operand.values[0].type->cells[0];
        }

        const Type* result = instantiate(ast::as<ast::FunctionDef>(function_.node)->returns);
        if (const std::optional<Value> constant = folded(result)) return *constant;
        const auto outgrown = std::ranges::find_if(seeds_, [&](const auto& seed) {
            return t.types.widen(t.types.read(seed.first)) != t.types.widen(seed.second);
        });
        if (outgrown == seeds_.end()) return apply(result);
        if (result->cls != t.engine.builtin_class("list") || result->cells[0]->find() != outgrown->first->find()) {
            t.refuse("what '" + function_.name + "' returns is later mixed with other types",
                     "copy it into a new container first");
        }
        // The program stores other things in this list too, so the runtime's result is copied into a wider one.
        Cell* exact = t.cell_at(site()->child(&function_), 0);
        t.types.replace(exact, outgrown->second);
        const Value narrow = apply(t.types.intern({.kind = Kind::native, .cls = result->cls, .cells = {exact}}));
        const Value wide =
            t.apply({.pattern = "$R()", .header = "", .access = ir::Primitive::Access::pure, .raises = ""}, {}, result);
        call_lowering(t, "refill", {wide, narrow});
        return wide;
    }

private:
    struct Operand {
        std::size_t position = 0;
        bool is_star = false;
        bool is_plain = false;
        std::vector<Value> values = {};
        /// Converting to a wider type forgets a constant, so folding takes these.
        std::vector<Value> unconverted = {};
    };

    const Annotation& read(const ast::Expr* expression) { return read_annotation(t, *function_.module, expression); }

    std::vector<Value> parts(std::size_t parameter, Value value) {
        return function_.parameters[parameter].passing == ast::Parameter::Passing::star ? t.items(value)
                                                                                        : std::vector{value};
    }

    Value pass_self(Value self) {
        self_ = self.type;
        if (function_.parameters[0].annotation != nullptr || self.type->kind >= Kind::function) return self;
        self = as_class(self, function_.owner);
        self_ = t.types.widen(self.type);
        variables_.merge(class_variables(function_, self_));
        return self;
    }

    Value as_class(Value value, Class* cls) {
        if (cls->form != Class::Form::native) return value;
        value = native_part(t, value);
        if (value.type->is(Kind::tuple)) return t.convert(value, as_var_tuple(t.types, value.type));
        if (value.type->cls == cls || !cls->type_parameters.empty()) return value;
        if (const bool* flag = value.type->constant<bool>()) return t.integer(*flag ? 1 : 0);
        return t.convert(value, t.types.intern({.kind = Kind::native, .cls = cls}));
    }

    /// The cell that an argument for this annotation is stored in, if any.
    Cell* destination(const Annotation& annotation) {
        if (annotation.form == Form::key && !annotation.arguments.empty())
            return destination(read(annotation.arguments[0]));
        const auto found = annotation.form == Form::variable ? variables_.find(annotation.name) : variables_.end();
        return found != variables_.end() ? found->second.cell : nullptr;
    }

    void grow(const ast::Expr* expression, const Type* type) {
        const Annotation& annotation = read(expression);
        if (Cell* cell = destination(annotation)) t.types.store(cell, t.types.widen(type));
        if (annotation.form != Form::cls) return;
        if (type->is(Kind::object) && type->cls->native_base != nullptr) type = field_type(t, {type}, native_field);
        for (std::size_t i = 0; i < annotation.arguments.size(); ++i) {
            Cell* shared = destination(read(annotation.arguments[i]));
            if (shared != nullptr && i < type->cells.size()) t.types.unify(shared, type->cells[i]);
            if (shared != nullptr && annotation.is_variadic) t.types.store(shared, any_item(t.types, type));
        }
    }

    /// An exception class is a constant, or a handle if `type(error)` gave it. As a key it takes the stored form.
    Value as_stored_class(Value key, TypeList stored_keys) {
        if (is_exception_class(key.type)) {
            const bool is_stored_as_handle =
                std::ranges::any_of(stored_keys, is_exception_handle) && std::ranges::count(stored_keys, key.type) == 0;
            return is_stored_as_handle ? exception_type(t, key) : key;
        }
        std::erase_if(stored_keys, std::not_fn(is_exception_class));
        if (!is_exception_handle(key.type) || stored_keys.empty()) return key;
        const Value last{stored_keys.back()};
        stored_keys.pop_back();
        return choose(
            t, identical(t, key, last), [&] { return last; }, [&] { return as_stored_class(key, stored_keys); });
    }

    Value pass(const ast::Expr* expression, Value value) {
        const Annotation& annotation = read(expression);
        if (annotation.form == Form::key && keys_ != nullptr) {
            const TypeList stored_keys = members_of(t.types.read(keys_));
            if (std::ranges::any_of(stored_keys, is_exception_handle) ||
                std::ranges::any_of(stored_keys, is_exception_class))
                value = dispatch(t, value, [&](Value member) { return as_stored_class(member, stored_keys); });
        }
        if (annotation.form == Form::key) {
            const Type* keys = keys_ != nullptr ? t.types.read(keys_) : nullptr;
            if (keys != nullptr && destination(annotation) == nullptr) value = as_lookup_key(t, value, keys);
            require_hashable(t, value.type, keys);
        }
        if (Cell* cell = destination(annotation)) return stored(t, cell, value);
        switch (annotation.form) {
            case Form::exception_type: return exception_type(t, value);
            case Form::via:
                return dispatch(t, value, [&](Value member) {
                    const Type* wanted = instantiate(expression);
                    if (t.types.widen(member.type) == wanted) return member;
                    const Value result = call_method(t, member, annotation.name);
                    return wanted != nullptr ? as_class(result, wanted->cls) : result;
                });
            case Form::either:
                return t.convert(dispatch(t, value, [&](Value member) { return pass_either(annotation, member); }),
                                 instantiate(expression));
            case Form::cls:
                if (annotation.cls == t.engine.builtin_class("tuple") && !annotation.arguments.empty())
                    return pass_tuple(annotation, expression, value);
                return dispatch(t, value, [&](Value member) { return as_class(member, annotation.cls); });
            default: return value;
        }
    }

    Value pass_either(const Annotation& annotation, Value member) {
        for (const ast::Expr* part : annotation.arguments) {
            if (match_annotation(t, *function_.module, part, member.type, variables_) == Fit::yes)
                return pass(part, member);
        }
        return member;
    }

    Value pass_tuple(const Annotation& annotation, const ast::Expr* expression, Value tuple) {
        if (tuple.type->is(Kind::tuple)) {
            std::vector<Value> items = t.items(tuple);
            for (std::size_t i = 0; i < items.size(); ++i)
                items[i] = pass(annotation.arguments[annotation.is_variadic ? 0 : i], items[i]);
            tuple = t.make_tuple(items);
        }
        if (!annotation.is_variadic) return tuple;
        const bool is_open = read(annotation.arguments[0]).form == Form::anything;
        return t.convert(tuple, is_open ? as_var_tuple(t.types, tuple.type) : instantiate(expression));
    }

    const Type* computed(const ast::Expr& expression) {
        Frame frame{.function = &function_, .site = site(), .type_variables = &variables_};
        const Override in_library(t.frame, &frame);
        const Override at_site(t.site, frame.site);
        // Only the type is wanted, but a refusal on the way stands.
        ir::Block discarded;
        const Override aside(t.block, &discarded);
        return value_as_type(t, evaluate(t, expression));
    }

    Cell* instantiate_cell(const ast::Expr* expression) {
        const Annotation& annotation = read(expression);
        if (Cell* shared = destination(annotation)) return shared;
        Cell* cell = t.cell_at(site(), cell_count_++);
        if (annotation.form == Form::variable && variables_[annotation.name].type == nullptr) {
            variables_[annotation.name].cell = cell;
        } else if (annotation.form != Form::anything) {
            const Type* seed = instantiate(expression);
            t.types.store(cell, seed);
            seeds_.emplace_back(cell, seed);
        }
        return cell;
    }

    const Type* instantiate_class(const Annotation& annotation) {
        Class* cls = annotation.cls;
        const auto& arguments = annotation.arguments;
        if (arguments.empty() && self_ != nullptr && self_->kind < Kind::function && class_of(t, self_) == cls)
            return t.types.widen(self_);
        Type type{.kind = Kind::native, .cls = cls};
        if (cls == t.engine.builtin_class("tuple")) {
            if (annotation.is_variadic) return as_var_tuple(t.types, t.types.tuple({instantiate(arguments[0])}));
            type = {.kind = Kind::tuple};
        } else if (cls->form == Class::Form::record) {
            type = {.kind = Kind::tuple, .cls = cls, .names = cls->annotated};
            for (const ast::Stmt* statement : cls->node->body) {
                if (const auto* field = ast::as<ast::AnnotatedAssign>(statement))
                    type.items.push_back(instantiate(field->annotation));
            }
            return t.types.intern(std::move(type));
        } else if (arguments.empty()) {
            return value_as_type(t, {t.types.class_value(cls)});
        }
        for (const ast::Expr* argument : arguments) {
            if (type.is(Kind::tuple) || cls->has_static_arguments) {
                type.items.push_back(instantiate(argument));
            } else {
                type.cells.push_back(instantiate_cell(argument));
            }
        }
        return t.types.intern(std::move(type));
    }

    const Type* instantiate(const ast::Expr* expression) {
        if (const Type* literal = literal_type(t.engine, expression);
            literal != nullptr && !literal->constant<std::string>())
            return literal;
        const Annotation& annotation = read(expression);
        switch (annotation.form) {
            case Form::never: return t.types.never();
            case Form::computed: return computed(*expression);
            case Form::cls:
            case Form::exception_type: return instantiate_class(annotation);
            case Form::via:
                return annotation.name == "__index__"   ? t.int_type()
                       : annotation.name == "__float__" ? t.engine.builtin_type("float")
                                                        : nullptr;
            case Form::variable: {
                const TypeVariable& variable = variables_[annotation.name];
                return variable.cell != nullptr   ? t.types.read(variable.cell)
                       : variable.type != nullptr ? variable.type
                                                  : t.types.never();
            }
            case Form::either: {
                const Type* result = annotation.name == "Optional" ? t.types.none() : t.types.never();
                for (const ast::Expr* part : annotation.arguments) result = t.types.join(result, instantiate(part));
                return result;
            }
            default:
                if (annotation.name == "Self" && self_ != nullptr)
                    return self_->kind >= Kind::function ? value_as_type(t, {self_}) : t.types.widen(self_);
                internal_error("this annotation names no one type",
                               expression != nullptr ? expression->range : function_.range());
        }
    }

    std::optional<Value> folded(const Type* result) {
        const auto is_constant = [](Value value) { return value.type->has_one_value; };
        std::string operation;
        std::vector<Value> values;
        for (const auto& [text, name] : pieces()) {
            operation += text;
            if (name.empty()) continue;
            const auto operand = operands_.find(name);
            if (operand == operands_.end() || !std::ranges::all_of(operand->second.unconverted, is_constant))
                return std::nullopt;
            operation += '$';
            std::ranges::copy(operand->second.unconverted, std::back_inserter(values));
        }
        return fold_primitive(t, operation, values, result);
    }

    Value apply(const Type* result) {
        ir::Expr* call = t.expression(ExprOp::primitive, result);
        std::vector<std::pair<std::string_view, const Operand*>> used;
        for (const auto& [name, operand] : operands_) {
            if (std::ranges::count(pieces(), name, &PatternPiece::name) > 0) used.emplace_back(name, &operand);
        }
        std::ranges::sort(used, {},
                          [](const auto& entry) { return std::pair(entry.second->is_star, entry.second->position); });
        const auto plain = function_.primitive->meaning.find("plain");
        std::uint64_t plain_operands = 0;
        for (const auto& [name, operand] : used) {
            const bool is_plain =
                operand->is_plain || (plain != function_.primitive->meaning.end() && plain->second.substr(1) == name);
            for (const Value& value : operand->values) {
                const std::size_t position = call->operands.size();
                if (is_plain && position < 64) plain_operands |= std::uint64_t{1} << position;
                call->operands.push_back(t.operand(value));
            }
        }
        NumberedPrimitive& numbered = function_.numbered[plain_operands];
        if (numbered.primitive == nullptr) {
            std::map<std::string, std::string> numbers{{"", ""}, {"Result", "$R"}};
            for (std::size_t i = 0; i < used.size(); ++i) {
                numbers.emplace(used[i].first, "$" + std::to_string(i) + (used[i].second->is_star ? "*" : ""));
            }
            numbered = with_numbers(t.engine, *function_.primitive, plain_operands, std::move(numbers));
        }
        call->primitive = numbered.primitive;
        for (const std::string& name : numbered.type_parameters) call->type_arguments.push_back(type_argument(name));
        return t.emit(call, result);
    }

    const ir::Type* type_argument(const std::string& name) {
        const auto found = variables_.find(name);
        if (found == variables_.end()) internal_error("the pattern's $" + name + " is not known", function_.range());
        const Type* type = found->second.cell != nullptr ? t.types.read(found->second.cell) : found->second.type;
        return t.engine.handle(t.types.intern({.kind = Kind::type_value, .items = {type}}));
    }

    const std::vector<PatternPiece>& pieces() {
        if (function_.pattern_pieces.empty()) function_.pattern_pieces = split_pattern(function_.primitive->pattern);
        return function_.pattern_pieces;
    }

    /// Made at first use, since few primitives need one.
    Site* site() { return caller_site_->child(call_node_)->child(&function_); }

    Typer& t;
    Function& function_;
    TypeVariables variables_;
    Site* caller_site_;
    const ast::Node* call_node_;
    const Type* self_ = nullptr;
    /// If the first argument is a container, what a `Key` is looked up among.
    Cell* keys_ = nullptr;
    std::size_t cell_count_ = 0;
    std::map<std::string, Operand> operands_;
    /// New cells that start with what the runtime puts in them.
    std::vector<std::pair<Cell*, const Type*>> seeds_;
};

}  // namespace

Value call_primitive(Typer& t, Function& function, const std::vector<Value>& arguments, TypeVariables variables) {
    return PrimitiveCall(t, function, std::move(variables)).run(arguments);
}

}  // namespace dy2cpp::types
