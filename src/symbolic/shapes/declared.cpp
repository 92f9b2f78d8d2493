#include "symbolic/shapes/declared.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <set>

#include "symbolic/shapes/symbols.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

/// Reads names, ints, `+`, `-`, `*`, `//` and parentheses. Unlike a library's formula, this text may be wrong.
class SizeReader {
public:
    explicit SizeReader(std::string_view text) : rest_(text) {}

    std::optional<Formula> read() {
        if (rest_.size() > max_length) return std::nullopt;
        Formula result = sum();
        return is_sound_ && !peek() ? std::optional(std::move(result)) : std::nullopt;
    }

private:
    static constexpr std::size_t max_length = 200;

    bool peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        return !rest_.empty();
    }

    bool take(std::string_view token) {
        const bool is_next = peek() && rest_.starts_with(token);
        if (is_next) rest_.remove_prefix(token.size());
        return is_next;
    }

    static Formula operation(Op op, Formula left, Formula right) {
        Formula result;
        result.kind = Formula::Kind::operation;
        result.op = op;
        result.arguments = {std::move(left), std::move(right)};
        return result;
    }

    Formula sum() {
        Formula result = product();
        for (bool adds = false; (adds = take("+")) || take("-");)
            result = operation(adds ? Op::add : Op::subtract, std::move(result), product());
        return result;
    }

    Formula product() {
        Formula result = atom();
        for (bool multiplies = false; (multiplies = take("*")) || take("//");)
            result = operation(multiplies ? Op::multiply : Op::floor_divide, std::move(result), atom());
        return result;
    }

    Formula atom() {
        Formula result;
        if (take("(")) {
            result = sum();
            is_sound_ &= take(")");
        } else if (take("{")) {
            result.kind = Formula::Kind::name;
            result.name = '{' + word() + '}';
            is_sound_ &= take("}");
        } else if (std::string text = word(); std::isdigit(static_cast<unsigned char>(text[0])) == 0) {
            result.kind = Formula::Kind::name;
            result.name = std::move(text);
        } else {
            std::int64_t number = 0;
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
            is_sound_ &= error == std::errc() && end == text.data() + text.size();
            result.number = Integer{number};
        }
        return result;
    }

    std::string word() {
        peek();
        const auto end =
            std::ranges::find_if(rest_, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c < 0x80; });
        std::string result(rest_.begin(), end);
        rest_.remove_prefix(result.size());
        is_sound_ &= !result.empty();
        return result;
    }

    std::string_view rest_;
    bool is_sound_ = true;
};

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

bool means_any_size(const std::string& text) { return text.empty() || text == "_" || text[0] == ':'; }

bool is_direct(const ir::Type* type, const ir::DeclaredShape& shape) {
    for (const std::size_t item : shape.items) {
        if (type->kind != ir::Type::Kind::tuple || item >= type->arguments.size()) return false;
        type = type->arguments[item];
    }
    return category_of(*type) == Category::array;
}

/// The first name in the formula that has no value, if any.
const std::string* unbound_name(const Formula& formula, const std::set<std::string>& bound) {
    if (formula.kind == Formula::Kind::name && !bound.contains(formula.name)) return &formula.name;
    for (const Formula& argument : formula.arguments) {
        if (const std::string* name = unbound_name(argument, bound)) return name;
    }
    return nullptr;
}

void add_arrays_of(const ir::Function& function, ir::Variable* parameter, std::vector<DeclaredArray>& arrays) {
    const std::string name = parameter != nullptr ? parameter->name : "";
    const bool is_from_export = std::ranges::any_of(function.declared_shapes, &ir::DeclaredShape::is_from_export);
    for (const ir::DeclaredShape& shape : function.declared_shapes) {
        if (shape.parameter != name || shape.is_from_export != is_from_export) continue;
        const auto earlier = std::ranges::find_if(arrays, [&](const DeclaredArray& other) {
            return other.parameter == parameter && other.shape->items == shape.items &&
                   other.sizes.size() == shape.sizes.size();
        });
        if (earlier == arrays.end()) {
            arrays.push_back(
                {&shape, parameter, is_direct(parameter != nullptr ? parameter->type : function.result, shape)});
            for (const std::string& text : shape.sizes) arrays.back().sizes.push_back({trimmed(text), std::nullopt});
            continue;
        }
        for (std::size_t axis = 0; axis < shape.sizes.size(); ++axis) {
            if (earlier->sizes[axis].text != trimmed(shape.sizes[axis])) earlier->sizes[axis].text = ":";
        }
    }
}

}  // namespace

std::string DeclaredArray::spelling() const {
    std::vector<std::string> texts;
    for (const DeclaredSize& size : sizes) texts.push_back(size.text);
    return spell_tuple(texts);
}

std::string reference_to(const ir::Variable& parameter) { return '{' + parameter.name + '}'; }

std::vector<DeclaredArray> declared_arrays(const ir::Function& function, Diagnostics* errors) {
    std::vector<DeclaredArray> arrays;
    std::set<std::string> bound;
    for (ir::Variable* parameter : function.parameters) {
        if (!parameter->name.empty()) add_arrays_of(function, parameter, arrays);
        if (parameter->type->cpp == "std::int64_t") bound.insert(reference_to(*parameter));
    }
    add_arrays_of(function, nullptr, arrays);
    const auto refuse = [&](const DeclaredArray& array, const std::string& message, const char* help) {
        if (errors != nullptr && array.shape->is_from_export)
            errors->push_back({array.shape->range, "cannot export '" + function.name + "': " + message, help});
    };
    for (DeclaredArray& array : arrays) {
        for (DeclaredSize& size : array.sizes) {
            if (!means_any_size(size.text)) size.formula = SizeReader(size.text).read();
            if (!size.formula && !means_any_size(size.text))
                refuse(array, "'" + size.text + "' is not a size",
                       "write a name, an int, a form such as 2 * n + 1, or : for any size");
            if (!size.formula) size.text = ":";
            const bool is_name =
                size.formula && size.formula->kind == Formula::Kind::name && size.formula->name[0] != '{';
            size.binds =
                is_name && array.is_direct && array.parameter != nullptr && bound.insert(size.formula->name).second;
        }
    }
    for (DeclaredArray& array : arrays) {
        for (DeclaredSize& size : array.sizes) {
            const std::string* missing = size.formula ? unbound_name(*size.formula, bound) : nullptr;
            if (missing == nullptr) continue;
            if (missing->starts_with('{')) {
                refuse(array, "'" + *missing + "' names no int parameter", "");
            } else if (size.formula->kind != Formula::Kind::name) {
                refuse(array, "nothing gives a value to '" + *missing + "' in '" + size.text + "'",
                       "use the name alone as the size of an axis, or write {k} for an int parameter k");
            }
            size.formula.reset();
        }
    }
    return arrays;
}

SignatureMatch::SignatureMatch(Pool& pool, const ir::Function& function, const std::vector<DeclaredArray>& declared,
                               const std::vector<Datum>& arguments)
    : pool_(&pool), condition_(pool.boolean(true)) {
    std::vector<std::pair<const DeclaredArray*, Datum>> found;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (const Value value = value_of(arguments[i])) names_[reference_to(*function.parameters[i])] = value;
        for (const DeclaredArray& each : declared) {
            if (each.parameter == function.parameters[i] && each.is_direct)
                found.emplace_back(&each, find(each, arguments[i]));
        }
    }
    for (const auto& [each, array] : found) {
        for (std::size_t axis = 0; array && axis < each->sizes.size(); ++axis) {
            if (each->sizes[axis].binds) names_[each->sizes[axis].formula->name] = as<Array>(array)->sizes[axis];
        }
    }
    for (const auto& [each, array] : found)
        condition_ = both(condition_, array ? fits(*each, *as<Array>(array)) : pool.fresh("?", Type::boolean));
}

Datum SignatureMatch::find(const DeclaredArray& declared, Datum whole) {
    if (!declared.is_direct) return nullptr;
    for (const std::size_t item : declared.shape->items)
        whole = as<Items>(whole) ? as<Items>(whole)->items.at(item) : nullptr;
    const auto* array = as<Array>(whole);
    return array != nullptr && array->has_rank && array->sizes.size() == declared.sizes.size() ? whole : nullptr;
}

Value SignatureMatch::fits(const DeclaredArray& declared, const Array& array) const {
    const auto named = [&](const Formula& name) { return names_.contains(name.name) ? names_.at(name.name) : Value{}; };
    Value result = pool_->boolean(true);
    for (std::size_t axis = 0; axis < declared.sizes.size(); ++axis) {
        const std::optional<Formula>& formula = declared.sizes[axis].formula;
        if (const Value size = formula ? evaluate(*pool_, *formula, named) : Value{})
            result = both(result, equal(array.sizes[axis], size));
    }
    return result;
}

}  // namespace dy2cpp::symbolic::shapes
