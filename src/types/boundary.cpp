//     def total(xs: list[float]):        returns int | float, which C++ sees as double
//         s = 0
//         for x in xs: s += x
//         return s
#include "types/boundary.hpp"

#include <algorithm>

#include "types/declared_types.hpp"
#include "types/nested_tuples.hpp"
#include "types/places.hpp"
#include "types/rules.hpp"

namespace dy2cpp::types {
namespace {

/// Types that nest deeper than this are taken to hold themselves.
constexpr int max_depth = 12;

/// In order of width. A bool beside a number is a marker rather than a quantity, so it is not one here.
enum class Number : std::uint8_t { none, integer, real, complex };

Number number_kind(const Type* type) {
    if (!type->is(Kind::native)) return Number::none;
    const std::string& cpp = type->cls->cpp;
    if (cpp.starts_with("std::int") || cpp.starts_with("std::uint")) return Number::integer;
    if (cpp == "double" || cpp == "float") return Number::real;
    return cpp.starts_with("std::complex") ? Number::complex : Number::none;
}

bool is_bool(const Type* type) { return type->is(Kind::native) && type->cls->cpp == "bool"; }

bool is_record(const Type* type) { return type->is(Kind::tuple) && type->cls != nullptr && !type->cls->is_library; }

const Type* python_number(Engine& engine, Number kind) {
    return engine.builtin_type(kind == Number::integer ? "int" : kind == Number::real ? "float" : "complex");
}

template <class Predicate>
const Type* member_where(const Type* type, Predicate predicate) {
    if (type == nullptr) return nullptr;
    const TypeList members = members_of(type);
    const auto found = std::ranges::find_if(members, predicate);
    return found != members.end() ? *found : nullptr;
}

/// The member of `declared` that a number of a narrower or equal kind passes for.
const Type* declared_number(const Type* number, const Type* declared) {
    const Number kind = is_bool(number) ? Number::integer : number_kind(number);
    if (kind == Number::none || (is_bool(number) && member_where(declared, is_bool) != nullptr)) return nullptr;
    return member_where(declared, [&](const Type* member) { return number_kind(member) >= kind; });
}

const Type* same_family(const Type* type, const Type* declared) {
    return member_where(declared, [&](const Type* member) { return member->family == type->family; });
}

/// The runtime can copy these into a container of other items.
bool is_convertible_container(const Type* type) {
    return type->is(Kind::native) && (type->cls->cpp == "dy::list" || type->cls->cpp == "dy::dict" ||
                                      type->cls->cpp == "dy::set" || type->cls->cpp == "dy::frozenset");
}

class Simplifier {
public:
    struct TooDeep {};

    explicit Simplifier(Engine& engine) : engine_(engine), types_(engine.types) {}

    const Type* plain(const Type* type, const Type* declared, Site& site, int depth) {
        if (depth > max_depth) throw TooDeep{};
        type = types_.widen(type);
        if (declared != nullptr && (type->is(Kind::never) || type->is(Kind::none))) {
            if (type->is(Kind::never) || same_family(type, declared) != nullptr) return declared;
        }
        const Type* result = types_.never();
        for (const Type* member : members_of(type)) {
            result = types_.join(result, plain_member(member, declared, *site.child(nullptr, member->family), depth));
        }
        if (declared != nullptr && declared->is(Kind::alternatives)) {
            for (const Type* member : declared->items) {
                const bool is_missing = same_family(member, result) == nullptr && number_kind(member) == Number::none;
                const bool is_whole = member->is(Kind::object) || is_callback(member) ||
                                      (!member->has_cells && (member->items.empty() || is_record(member)));
                if (is_missing && is_whole) result = types_.join(result, member);
            }
            const auto is_number = [](const Type* member) { return number_kind(member) != Number::none; };
            const Type* number = member_where(declared, is_number);
            if (number != nullptr && member_where(result, is_number) == nullptr) result = types_.join(result, number);
        }
        return with_one_number(engine_, types_.widen(result));
    }

private:
    const Type* plain_member(const Type* type, const Type* declared, Site& site, int depth) {
        if (const Type* number = declared_number(type, declared)) {
            return number->cls->cpp == type->cls->cpp ? type : number;
        }
        const Type* twin = same_family(type, declared);
        if (is_nested_tuple(type)) return type;
        if (twin == nullptr && is_record(type)) twin = as_annotated(*type->cls);
        if (type->is(Kind::tuple) || type->is(Kind::var_tuple)) return plain_tuple(type, twin, site, depth);
        if (!is_convertible_container(type)) return type;

        Type result = *type;
        bool is_changed = false;
        for (std::size_t i = 0; i < type->cells.size(); ++i) {
            const Type* contents = types_.widen(types_.read(type->cells[i]));
            const Type* wanted = twin != nullptr ? types_.read(twin->cells[i]) : nullptr;
            const Type* simple = plain(contents, wanted, *site.child(nullptr, static_cast<std::int64_t>(i)), depth + 1);
            is_changed = is_changed || simple != contents;
            if (site.cells.size() <= i) site.cells.push_back(types_.make_cell());
            result.cells[i] = site.cells[i];
            types_.replace(site.cells[i], simple);
        }
        return is_changed ? types_.intern(std::move(result)) : type;
    }

    /// A named tuple with the types that its class declares. Null if they need cells, which would be new at each run.
    const Type* as_annotated(Class& cls) {
        const std::optional<Declared> declared = declared_class(engine_, cls);
        InterfaceTypes unused;
        std::span<const std::int64_t> ranks;
        const Type* type = declared ? make_type(engine_, *declared, unused, ranks) : nullptr;
        return type != nullptr && !type->has_cells ? type : nullptr;
    }

    const Type* plain_tuple(const Type* type, const Type* twin, Site& site, int depth) {
        if (twin != nullptr && twin->is(Kind::var_tuple)) {
            return types_.var_tuple(plain(types_.join_all(type->items), twin->items[0], site, depth + 1));
        }
        const bool is_declared = twin != nullptr && type->is(Kind::tuple) && twin->items.size() == type->items.size();
        Type result = *type;
        for (std::size_t i = 0; i < type->items.size(); ++i) {
            Site& own = *site.child(nullptr, static_cast<std::int64_t>(i));
            result.items[i] = plain(type->items[i], is_declared ? twin->items[i] : nullptr, own, depth + 1);
        }
        return types_.intern(std::move(result));
    }

    Engine& engine_;
    TypeTable& types_;
};

/// `verb` says what the C++ function does with the value: "take" or "return".
Value as_declared(Typer& t, Value value, const Type* declared, const std::string& verb) {
    const Value result = dispatch(t, value, [&](Value member) {
        const Type* twin = same_family(member.type, declared);
        if (twin == nullptr) {
            if (const Type* number = declared_number(member.type, declared)) return to_plain(t, member, number);
            twin = member_where(declared, [&](const Type* option) {
                return option->is(Kind::native) && member.type->is(Kind::native) && option->cls->widens_rank &&
                       option->cls == member.type->cls && t.types.fits(member.type, option);
            });
        } else if (twin->is(Kind::tuple) && member.type->is(Kind::tuple) &&
                   twin->items.size() == member.type->items.size()) {
            std::vector<Value> items = t.items(member);
            for (std::size_t i = 0; i < items.size(); ++i) items[i] = as_declared(t, items[i], twin->items[i], verb);
            return t.make_tuple(items, twin->cls, twin->names);
        }
        if (twin == nullptr || !t.types.fits(t.types.join(twin, member.type), twin)) {
            t.refuse("the C++ function is declared to " + verb + " " + spell(declared) + ", but this is " +
                         spell(member.type),
                     "correct the value, or change the Callable annotation");
        }
        return t.convert(member, t.types.canonical(twin));
    });
    return t.convert(result, t.types.canonical(declared));
}

///     lambda x: x * k        dy::closure<dy::function<double(double)>>([](auto& captured, double x) {...}, captured)
Value as_callback(Typer& t, Value function, const Type* callback) {
    const Type* lambda = t.types.intern({.kind = Kind::kernel});
    ir::Expr* code = t.expression(ExprOp::kernel, lambda);
    const auto declare = [&](const Type* type, const char* name) {
        ir::Variable* variable = code->parameters.emplace_back(t.variable(type, name));
        return Value{type, type->has_one_value ? nullptr : variable};
    };
    const bool has_state = !function.type->has_one_value;
    const Value callee = has_state ? declare(function.type, "captured") : function;
    Arguments arguments;
    for (const Type* type : callback->items[1]->items) arguments.positional.push_back(declare(type, "argument"));

    const Environment before = t.environment;
    follow(t, code->body, before, [&]() -> Value {
        const Value result = call(t, callee, arguments);
        const Type* declared = callback->items[0];
        t.statement(StmtOp::return_value,
                    t.operand(declared->is(Kind::none) ? t.none() : as_declared(t, result, declared, "return")));
        throw PathEnded{};
    });
    t.environment = before;

    static const ir::Primitive closure{"dy::closure<$R>($0*)", "dy/function.hpp", ir::Primitive::Access::pure, ""};
    std::vector<Value> operands{t.emit(code, lambda)};
    if (has_state) operands.push_back(function);
    return t.apply(closure, operands, t.types.canonical(callback));
}

std::string overload_key(const Type* type, int depth) {
    if (depth > max_depth) return "...";
    if (const auto* number = type->constant<std::int64_t>()) return std::to_string(*number);
    if (type->is(Kind::alternatives) && type->items.size() == 2 && type->items[0]->is(Kind::none) &&
        type->items[1]->is(Kind::object)) {
        return overload_key(type->items[1], depth);
    }
    std::string key = type->is(Kind::native)                      ? type->cls->cpp
                      : type->is(Kind::tuple) && !is_record(type) ? "std::tuple"
                      : type->is(Kind::alternatives)              ? "std::variant"
                      : type->cls != nullptr                      ? type->cls->full_name
                                                                  : class_name(type);
    key += '<';
    for (const Type* item : type->items) key += overload_key(item, depth + 1) + ',';
    for (Cell* cell : type->cells) {
        const Type* contents = cell->find()->type;
        key += overload_key(contents->widened != nullptr ? contents->widened : contents, depth + 1) + ',';
    }
    return key + '>';
}

}  // namespace

const Type* container_of(Engine& engine, Class& cls, const TypeList& contents) {
    Type type{.kind = Kind::native, .cls = &cls};
    for (const Type* item : contents) {
        type.cells.push_back(engine.types.make_cell());
        engine.types.store(type.cells.back(), item);
    }
    return engine.types.intern(std::move(type));
}

const Type* callback_type(Engine& engine, TypeList parameters, const Type* result) {
    return engine.types.intern({.kind = Kind::native,
                                .cls = engine.builtin_class("_interface.Callback"),
                                .items = {result, engine.types.tuple(std::move(parameters))}});
}

bool is_callback(const Type* type) { return type->is(Kind::native) && type->cls->cpp == "dy::function"; }

const Type* with_one_number(Engine& engine, const Type* type) {
    if (!type->is(Kind::alternatives)) return type;
    TypeList members = type->items;
    const auto merge = [&](auto is_kind, const Type* merged) {
        if (std::ranges::count_if(members, is_kind) < 2) return;
        std::erase_if(members, is_kind);
        members.push_back(merged);
    };
    const Number widest = number_kind(*std::ranges::max_element(members, {}, number_kind));
    merge([](const Type* member) { return number_kind(member) != Number::none; }, python_number(engine, widest));
    merge(is_bool, engine.builtin_type("bool"));
    return engine.types.join_all(members);
}

const Type* plain_type(Engine& engine, const Type* type, const Type* declared, Site& site) {
    try {
        return Simplifier(engine).plain(type, declared, site, 0);
    } catch (const Simplifier::TooDeep&) {
        return engine.types.widen(type);
    }
}

Value to_plain(Typer& t, Value value, const Type* plain) {
    const auto is_real = [](const Type* type) {
        return is_bool(type) || number_kind(type) == Number::integer || number_kind(type) == Number::real;
    };
    if (t.types.fits(value.type, plain) || (is_real(value.type) && is_real(plain))) return t.convert(value, plain);
    static const ir::Primitive conversion{"dy::as<$R>($0)", "dy/interface.hpp", ir::Primitive::Access::reads, ""};
    return t.apply(conversion, {value}, plain);
}

Value call_back(Typer& t, Value callback, Value arguments) {
    const TypeList& parameters = callback.type->items[1]->items;
    if (!arguments.type->is(Kind::tuple)) t.refuse("the number of arguments must be known at translation time");
    if (arguments.type->items.size() != parameters.size()) {
        t.fail("TypeError", "the C++ function is declared to take " + std::to_string(parameters.size()) +
                                " arguments, but is given " + std::to_string(arguments.type->items.size()));
    }
    std::vector<Value> operands{callback};
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        operands.push_back(as_declared(t, t.item(arguments, i), parameters[i], "take"));
    }
    static const ir::Primitive call{
        .pattern = "$0($1*)", .header = "dy/function.hpp", .raises = "any", .meaning = {{"calls_out", "True"}}};
    note_writes(t, NameSet().set());
    return t.apply(call, operands, t.types.canonical(callback.type)->items[0]);
}

Value with_callable_functions(Typer& t, Value value, const Type* declared) {
    if (declared == nullptr) return value;
    if (declared->is(Kind::tuple) && value.type->is(Kind::tuple) &&
        declared->items.size() == value.type->items.size() && std::ranges::any_of(declared->items, is_callback)) {
        std::vector<Value> items = t.items(value);
        for (std::size_t i = 0; i < items.size(); ++i)
            items[i] = with_callable_functions(t, items[i], declared->items[i]);
        return t.make_tuple(items, value.type->cls, value.type->names);
    }
    const Type* callback = member_where(declared, is_callback);
    if (callback == nullptr) return value;
    return dispatch(t, value, [&](Value member) {
        const bool is_callable = member.type->function != nullptr || member.type->is(Kind::class_value) ||
                                 find_special(t, member.type, "__call__") != nullptr;
        const bool is_wrapped = is_callable && same_family(member.type, declared) == nullptr;
        return is_wrapped ? as_callback(t, member, t.types.canonical(callback)) : member;
    });
}

std::string overload_key(const Type* type) { return overload_key(type, 0); }

}  // namespace dy2cpp::types
