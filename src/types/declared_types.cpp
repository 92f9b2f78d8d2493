//     Sequence[float]                list[float]
//     Float64[np.ndarray, "n 3"]     ndarray[float64, 2]
//     "Shape | None"                 Circle | Square | None, if those are the subclasses that C++ can make
#include "types/declared_types.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "types/boundary.hpp"

namespace dy2cpp::types {
namespace {

using Form = Declared::Form;
using Result = std::optional<Declared>;
using Expressions = std::vector<ast::Expr*>;

/// Aliases and named tuples may refer to themselves.
constexpr int max_depth = 16;

/// The built-in container that C++ passes for an abstract one.
const std::map<std::string, std::string>& abstract_containers() {
    static const std::map<std::string, std::string> table{
        {"AbstractSet", "set"},      {"Collection", "list"}, {"Container", "list"},  {"Deque", "collections.deque"},
        {"Iterable", "list"},        {"Mapping", "dict"},    {"MutableSet", "set"},  {"MutableMapping", "dict"},
        {"MutableSequence", "list"}, {"Sequence", "list"},   {"Reversible", "list"}, {"Set", "set"},
    };
    return table;
}

const std::map<std::string, std::string>& tensor_dtypes() {
    static const std::map<std::string, std::string> table{
        {"Tensor", "float32"},  {"FloatTensor", "float32"}, {"DoubleTensor", "float64"}, {"LongTensor", "int64"},
        {"IntTensor", "int32"}, {"BoolTensor", "bool"},     {"ByteTensor", "uint8"},
    };
    return table;
}

Class* library_class(Engine& engine, const std::string& module, const std::string& name) {
    Module* home = engine.library_module(module);
    const Slot* slot = home != nullptr ? engine.library_slot(*home, name) : nullptr;
    return slot != nullptr && slot->cell->type->is(Kind::class_value) ? slot->cell->type->cls : nullptr;
}

Expressions arguments_of(const ast::Subscript& generic) {
    const auto* several = ast::as<ast::Tuple>(generic.index);
    return several != nullptr ? several->items : Expressions{generic.index};
}

bool is_constant(const ast::Expr* expression, ast::Constant::Type type) {
    const auto* constant = ast::as<ast::Constant>(expression);
    return constant != nullptr && constant->type == type;
}

class AnnotationReader {
public:
    AnnotationReader(Engine& engine, Module& module, Class* self, int depth)
        : engine_(engine), module_(module), self_(self), depth_(depth) {}

    Result read(const ast::Expr* annotation) const {
        if (annotation == nullptr || depth_ > max_depth) return std::nullopt;
        if (const auto* either = ast::as<ast::Binary>(annotation)) {
            if (either->op != ast::BinaryOperator::bit_or) return std::nullopt;
            return with_parts({.form = Form::either}, {either->left, either->right});
        }
        if (is_constant(annotation, ast::Constant::Type::string)) return read_quoted(*annotation);
        if (const auto [value, home] = aliased(*annotation); value != nullptr) return within(*home).read(value);
        const auto* generic = ast::as<ast::Subscript>(annotation);
        if (generic == nullptr) return read_applied(*annotation, {});
        return read_applied(*generic->object, arguments_of(*generic));
    }

    Result read_class(Class& cls, const Expressions& arguments) const {
        if (cls.form == Class::Form::enumeration) {
            return Declared{.type = engine_.types.intern({.kind = Kind::enumeration, .cls = &cls})};
        }
        if (!cls.is_library) {
            return cls.form == Class::Form::record ? read_record(cls) : Declared{.form = Form::instance, .cls = &cls};
        }
        if (&cls == engine_.builtin_class("tuple")) return read_tuple(arguments);
        if (cls.form != Class::Form::native || cls.has_static_arguments) return std::nullopt;
        if (arguments.size() != cls.type_parameters.size()) return std::nullopt;
        if (arguments.empty()) return Declared{.type = engine_.types.intern({.kind = Kind::native, .cls = &cls})};
        if (&cls == engine_.builtin_class("Generator")) return std::nullopt;
        return with_parts({.form = Form::container, .cls = &cls}, arguments);
    }

private:
    AnnotationReader within(Module& module) const { return {engine_, module, self_, depth_ + 1}; }

    Result with_parts(Declared whole, const Expressions& annotations) const {
        for (const ast::Expr* annotation : annotations) {
            Result part = read(annotation);
            if (!part) return std::nullopt;
            if (whole.form == Form::either && part->form == Form::either) {
                std::ranges::move(part->parts, std::back_inserter(whole.parts));
            } else {
                whole.parts.push_back(std::move(*part));
            }
        }
        return whole;
    }

    Result read_quoted(const ast::Expr& text) const {
        const std::string source = "_ = (" + ast::as<ast::Constant>(&text)->text + "\n)\n";
        const LoadedModule parsed = engine_.loader.load_text("<annotation>", source);
        if (has_errors(parsed.diagnostics) || parsed.tree->body.size() != 1) return std::nullopt;
        const auto* assign = ast::as<ast::Assign>(parsed.tree->body[0]);
        return assign != nullptr ? within(module_).read(assign->value) : std::nullopt;
    }

    /// What a type alias or a `NewType` of the user's stands for, and the module in which that is written.
    std::pair<const ast::Expr*, Module*> aliased(const ast::Expr& annotation) const {
        if (const auto* name = ast::as<ast::Name>(&annotation)) return alias_in(module_, name->id, depth_);
        const auto* attribute = ast::as<ast::Attribute>(&annotation);
        const Type* parent = attribute != nullptr ? engine_.resolve(module_, *attribute->object) : nullptr;
        if (parent == nullptr || !parent->is(Kind::module)) return {};
        return alias_in(*parent->module, attribute->name, depth_);
    }

    std::pair<const ast::Expr*, Module*> alias_in(Module& module, const std::string& name, int depth) const {
        if (module.is_library || module.tree == nullptr || depth > max_depth) return {};
        if (module.definitions.empty()) index_definitions(module, module.tree->body);
        const auto found = module.definitions.find(name);
        if (found == module.definitions.end() || found->second.size() != 1) return {};
        const ast::Stmt* statement = found->second[0];
        if (const auto* from = ast::as<ast::ImportFrom>(statement)) {
            Module* source = engine_.imported_module(module, from->level, from->module);
            const auto alias = std::ranges::find_if(
                from->aliases, [&](const ast::Alias& known) { return known.target && known.target->id == name; });
            if (source == nullptr) return {};
            return alias_in(*source, alias->name, depth + 1);
        }
        const ast::Expr* value = nullptr;
        if (const auto* assign = ast::as<ast::Assign>(statement)) value = assign->value;
        if (const auto* assign = ast::as<ast::AnnotatedAssign>(statement)) value = assign->value;
        if (const auto* alias = ast::as<ast::TypeAlias>(statement)) value = alias->value;
        if (const auto* call = ast::as<ast::Call>(value)) {
            value = decorator_name(*call) == "NewType" && call->arguments.size() == 2 ? call->arguments[1] : nullptr;
        }
        return {value, &module};
    }

    /// Names that only a type checker imports are not bound, so the library's forms go by name.
    Result read_applied(const ast::Expr& head, const Expressions& arguments) const {
        const Type* value = engine_.resolve(module_, head);
        if (value != nullptr && value->is(Kind::none)) return Declared{.type = engine_.types.none()};
        Class* cls = value != nullptr && value->is(Kind::class_value) ? value->cls : nullptr;
        if (cls != nullptr && !cls->is_library) return read_class(*cls, arguments);
        const bool is_marker = value != nullptr && value->is(Kind::marker);
        const std::string name = cls != nullptr ? cls->name : is_marker ? value->names[0] : decorator_name(head);

        if (Result array = read_array(name, arguments)) return array;
        if (name == "Self" && self_ != nullptr) return within(module_).read_class(*self_, {});
        if (name == "Callable") return read_callable(arguments);
        if (const auto found = abstract_containers().find(name); found != abstract_containers().end()) {
            cls = engine_.builtin_class(found->second);
        }
        if (cls != nullptr) return read_class(*cls, arguments);
        return arguments.empty() ? std::nullopt : read_special_form(name, arguments);
    }

    Result read_special_form(const std::string& name, const Expressions& arguments) const {
        if (name == "Annotated" || name == "Final" || name == "InitVar") return read(arguments[0]);
        if (name == "Union") return with_parts({.form = Form::either}, arguments);
        if (name == "Optional") {
            return with_parts({.form = Form::either, .parts = {{.type = engine_.types.none()}}}, arguments);
        }
        if (name != "Literal") return std::nullopt;
        Declared result{.form = Form::either};
        for (const ast::Expr* argument : arguments) {
            const Type* literal = literal_type(engine_, argument);
            if (literal == nullptr) return std::nullopt;
            result.parts.push_back({.type = engine_.types.widen(literal)});
        }
        return result;
    }

    Result read_tuple(const Expressions& arguments) const {
        if (arguments.empty()) return std::nullopt;
        if (arguments.size() == 2 && is_constant(arguments[1], ast::Constant::Type::ellipsis)) {
            return with_parts({.form = Form::var_tuple}, {arguments[0]});
        }
        return with_parts({.form = Form::tuple}, arguments);
    }

    Result read_record(Class& cls) const {
        Declared result{.form = Form::tuple, .cls = &cls};
        for (const std::string& name : cls.annotated) {
            const auto [annotation, owner] = field_annotation(cls, name);
            Result part = annotation != nullptr ? within(*owner->module).read(annotation) : std::nullopt;
            if (!part) return std::nullopt;
            result.parts.push_back(std::move(*part));
        }
        return result;
    }

    Result read_callable(const Expressions& arguments) const {
        const auto* parameters = arguments.size() == 2 ? ast::as<ast::List>(arguments[0]) : nullptr;
        if (parameters == nullptr) return std::nullopt;
        Expressions parts = parameters->items;
        parts.push_back(arguments[1]);
        return with_parts({.form = Form::callable}, parts);
    }

    Result read_array(const std::string& name, const Expressions& arguments) const {
        if (const auto found = tensor_dtypes().find(name); found != tensor_dtypes().end()) {
            return declared_array(engine_, found->second, Declared::any_rank, true);
        }
        if (name == "ndarray" || name == "NDArray") return read_ndarray(arguments);
        const bool has_shape = arguments.size() == 2 && is_constant(arguments[1], ast::Constant::Type::string);
        const Result kind = has_shape && name != "Annotated" ? read(arguments[0]) : std::nullopt;
        if (!kind || kind->form != Form::array) return std::nullopt;
        const bool is_tensor = kind->cls->name == "Tensor";
        Result array = read_jaxtyping(name, ast::as<ast::Constant>(arguments[1])->text, is_tensor);
        // `Float[Image, "batch"]` puts axes before those of an alias.
        if (array && array->rank >= 0 && kind->rank >= 0) array->rank += kind->rank;
        return array;
    }

    /// `np.ndarray`, `NDArray[np.float64]` or `np.ndarray[tuple[int, int], np.dtype[np.float64]]`
    Result read_ndarray(const Expressions& arguments) const {
        const auto* shape = arguments.size() == 2 ? ast::as<ast::Subscript>(arguments[0]) : nullptr;
        const Expressions axes = shape != nullptr ? arguments_of(*shape) : Expressions{};
        const bool has_rank = !axes.empty() && !is_constant(axes.back(), ast::Constant::Type::ellipsis);
        const std::int64_t rank = has_rank ? std::ssize(axes) : Declared::open_rank;

        const ast::Expr* dtype = arguments.empty() ? nullptr : arguments.back();
        if (const auto* generic = ast::as<ast::Subscript>(dtype)) {
            dtype = decorator_name(*generic->object) == "dtype" ? generic->index : generic->object;
        }
        const Result element = read(dtype);
        const bool is_scalar = element && element->form == Form::exact && element->type->is(Kind::native);
        const std::string name = is_scalar ? element->type->cls->name : dtype != nullptr ? decorator_name(*dtype) : "";
        if (Result array = declared_array(engine_, name, rank, false)) return array;
        if (!name.empty() && name != "Any" && name != "number") return std::nullopt;
        Result guessed = declared_array(engine_, "float64", rank, false);
        if (guessed) guessed->is_dtype_guessed = true;
        return guessed;
    }

    /// `Float64[np.ndarray, "n 3"]` or `Float[Tensor, "*batch d"]`
    Result read_jaxtyping(std::string dtype, const std::string& shape, bool is_tensor) const {
        std::int64_t rank = 0;
        std::istringstream sizes(shape);
        for (std::string size; sizes >> size; ++rank) {
            if (size == "..." || size.starts_with('*') || size.starts_with("#*")) {
                rank = is_tensor ? Declared::any_rank : Declared::open_rank;
                break;
            }
        }
        for (char& c : dtype) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
        return declared_array(engine_, dtype, rank, is_tensor);
    }

    Engine& engine_;
    Module& module_;
    Class* self_;
    int depth_;
};

/// The dtype that stands for a family of them.
std::string usual_dtype(const std::string& name, bool is_tensor) {
    static const std::set<std::string> floats{"float", "floating", "inexact", "num", "real", "shaped"};
    if (floats.contains(name)) return is_tensor ? "float32" : "float64";
    if (name == "int" || name == "integer" || name == "signedinteger") return "int64";
    if (name == "uint" || name == "unsignedinteger") return "uint64";
    if (name == "complex" || name == "complexfloating") return is_tensor ? "complex64" : "complex128";
    return name;
}

const Type* instances_of(Engine& engine, const Class& cls, const TypeList& instances) {
    const Type* result = engine.types.never();
    for (const Type* instance : instances) {
        if (instance->cls->derives_from(&cls)) result = engine.types.join(result, instance);
    }
    return result->is(Kind::never) ? nullptr : result;
}

}  // namespace

Result read_declared(Engine& engine, Module& module, const ast::Expr* annotation, Class* self) {
    return AnnotationReader(engine, module, self, 0).read(annotation);
}

Result declared_class(Engine& engine, Class& cls) {
    return AnnotationReader(engine, *cls.module, &cls, 0).read_class(cls, {});
}

Result declared_array(Engine& engine, const std::string& dtype, std::int64_t rank, bool is_tensor) {
    Class* scalar = dtype.empty() ? nullptr : library_class(engine, "numpy", usual_dtype(dtype, is_tensor));
    Class* cls = is_tensor ? library_class(engine, "torch", "Tensor") : library_class(engine, "numpy", "ndarray");
    if (scalar == nullptr || scalar->form != Class::Form::native || scalar->has_static_arguments || cls == nullptr) {
        return std::nullopt;
    }
    const Type* element = engine.types.intern({.kind = Kind::native, .cls = scalar});
    return Declared{.form = Form::array, .type = element, .cls = cls, .rank = rank};
}

std::pair<const ast::Expr*, Class*> field_annotation(const Class& cls, const std::string& name) {
    for (Class* base : cls.mro) {
        if (base->is_library || base->node == nullptr) continue;
        for (const ast::Stmt* statement : base->node->body) {
            const auto* field = ast::as<ast::AnnotatedAssign>(statement);
            if (field != nullptr && field->is_simple && ast::as<ast::Name>(field->target)->id == name) {
                return {field->annotation, base};
            }
        }
    }
    return {};
}

std::size_t count_open_ranks(const Declared& declared) {
    std::size_t count = declared.rank == Declared::open_rank ? 1 : 0;
    for (const Declared& part : declared.parts) count += count_open_ranks(part);
    return count;
}

bool has_guessed_dtype(const Declared& declared) {
    return declared.is_dtype_guessed || std::ranges::any_of(declared.parts, has_guessed_dtype);
}

const Type* make_type(Engine& engine, const Declared& declared, InterfaceTypes& interface,
                      std::span<const std::int64_t>& ranks) {
    TypeTable& types = engine.types;
    TypeList parts;
    for (const Declared& part : declared.parts) parts.push_back(make_type(engine, part, interface, ranks));
    if (std::ranges::count(parts, nullptr) > 0) return nullptr;
    switch (declared.form) {
        case Form::exact: return declared.type;
        case Form::container: return container_of(engine, *declared.cls, parts);
        case Form::tuple:
            if (declared.cls == nullptr) return types.tuple(parts);
            return types.intern(
                {.kind = Kind::tuple, .cls = declared.cls, .items = parts, .names = declared.cls->annotated});
        case Form::var_tuple: return types.var_tuple(parts[0]);
        case Form::either: return with_one_number(engine, types.join_all(interface.unions.emplace_back(parts)));
        case Form::instance: return instances_of(engine, *declared.cls, interface.instances);
        case Form::callable: return callback_type(engine, {parts.begin(), parts.end() - 1}, parts.back());
        case Form::array: break;
    }
    std::int64_t rank = declared.rank;
    if (rank == Declared::open_rank) {
        rank = ranks.empty() ? 1 : ranks.front();
        if (!ranks.empty()) ranks = ranks.subspan(1);
    }
    const Type* axes = types.with_literal(engine.builtin_type("int"), rank);
    return types.intern({.kind = Kind::native, .cls = declared.cls, .items = {declared.type, axes}});
}

}  // namespace dy2cpp::types
