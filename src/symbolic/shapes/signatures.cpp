// Signatures for `check --types`. Each function is run on unknown arguments, and is shown with the sizes that it needs
// in order to return.
//
//     def project(points): return points @ np.ones((3, 2))        project(points: float64[n, 3]) -> float64[n, 2]
#include <algorithm>
#include <set>

#include "symbolic/shapes.hpp"
#include "symbolic/shapes/interpreter.hpp"

namespace dy2cpp::symbolic {
namespace {

using namespace shapes;  // NOLINT(google-build-using-namespace)

bool shows_array(const ir::Type& type) {
    const Category category = category_of(type);
    if (category != Category::fixed_tuple && category != Category::alternatives) return category == Category::array;
    return type.field_names.empty() &&
           std::ranges::any_of(type.arguments, [](const ir::Type* each) { return shows_array(*each); });
}

class Speller {
public:
    Speller(Symbols& symbols, const ir::Function& function, Environment facts)
        : symbols_(symbols), facts_(std::move(facts)) {
        for (const ir::Variable* parameter : function.parameters) taken_.insert(parameter->name);
        for (const ir::DeclaredShape& shape : function.declared_shapes)
            taken_.insert(shape.sizes.begin(), shape.sizes.end());
    }

    /// Gives a letter to each size of an argument that has no better name.
    void name_sizes(const Datum& argument) {
        for_each_part(argument, [&](const Datum& part) {
            for (const Value size : ranked(part) ? ranked(part)->sizes : Sizes{}) {
                if (facts_.simplify(size) == size && symbols_.strength(size) != Symbols::Strength::declared)
                    symbols_.name(size, next_letter(), Symbols::Strength::declared);
            }
        });
    }

    std::string spell(const ir::Type& type, const Datum& datum) const {
        if (!shows_array(type)) return type.spelling;
        if (category_of(type) == Category::array) return spell_array(type, ranked(datum));
        std::string text;
        if (const auto* tuple = as<Items>(datum)) {
            for (std::size_t i = 0; i < tuple->items.size(); ++i)
                text += (i > 0 ? ", " : "") + spell(*type.arguments[i], tuple->items[i]);
            return "tuple[" + text + "]";
        }
        if (!as<Choice>(datum)) return type.spelling;
        bool has_none = false;
        for (const ir::Type* member : type.arguments) {
            const auto found =
                std::ranges::find(as<Choice>(datum)->members, member, &std::pair<const ir::Type*, Datum>::first);
            has_none |= member->kind == ir::Type::Kind::none;
            if (member->kind != ir::Type::Kind::none)
                text += (text.empty() ? "" : " | ") +
                        spell(*member, found != as<Choice>(datum)->members.end() ? found->second : nullptr);
        }
        return has_none ? text + " | None" : text;
    }

private:
    std::string spell_array(const ir::Type& type, const Array* array) const {
        const std::size_t rank =
            array != nullptr ? array->sizes.size() : static_cast<std::size_t>(std::max<std::int64_t>(rank_of(type), 0));
        std::string sizes = rank > 0 ? "" : array != nullptr || rank_of(type) == 0 ? "()" : "...";
        for (std::size_t axis = 0; axis < rank; ++axis)
            sizes += (axis > 0 ? ", " : "") + (array != nullptr ? spell_size(array->sizes[axis]) : "?");
        const std::string text = type.arguments[0]->spelling + '[' + sizes + ']';
        return type.name == "ndarray" ? text : type.name + '[' + text + ']';
    }

    /// Only the names in the signature itself mean anything to its reader.
    std::string spell_size(Value size) const {
        const auto is_visible = [&](Value symbol) { return symbols_.strength(symbol) == Symbols::Strength::declared; };
        return std::ranges::all_of(facts_.simplify(size).symbols(), is_visible) ? symbols_.spell(size, facts_) : "?";
    }

    std::string next_letter() {
        static constexpr std::string_view letters = "nmkpqrstuvw";
        for (std::size_t i = 0;; ++i) {
            std::string name =
                letters[i % letters.size()] + (i < letters.size() ? "" : std::to_string(i / letters.size() + 1));
            if (taken_.insert(name).second) return name;
        }
    }

    Symbols& symbols_;
    Environment facts_;
    std::set<std::string> taken_;
};

}  // namespace

std::map<const ir::Function*, Signature> shaped_signatures(const ir::Program& program) {
    std::vector<const ir::Function*> functions;
    std::ranges::copy_if(program.functions, std::back_inserter(functions), [](const ir::Function* function) {
        const auto is_shown = [](const ir::Variable* parameter) { return shows_array(*parameter->type); };
        return !function->is_library &&
               (shows_array(*function->result) || std::ranges::any_of(function->parameters, is_shown));
    });
    std::map<const ir::Function*, Signature> signatures;
    if (functions.empty()) return signatures;

    Interpreter interpreter(program);
    interpreter.run_top_level();
    for (const ir::Function* function : functions) {
        const Summary summary = interpreter.run_entry(*function);
        Speller speller(interpreter.symbols, *function, summary.facts);
        for (std::size_t i = 0; i < summary.arguments.size(); ++i) {
            if (const Value value = value_of(summary.arguments[i]))
                interpreter.symbols.name(value, function->parameters[i]->name, Symbols::Strength::declared);
            speller.name_sizes(summary.arguments[i]);
        }
        Signature& signature = signatures[function];
        for (std::size_t i = 0; i < summary.arguments.size(); ++i)
            signature.parameters.push_back(speller.spell(*function->parameters[i]->type, summary.arguments[i]));
        signature.result =
            speller.spell(*function->result, interpreter.symbols.complete(summary.result, *function->result));
    }
    return signatures;
}

}  // namespace dy2cpp::symbolic
