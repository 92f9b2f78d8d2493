// Types in the user's words.
#include <algorithm>

#include "types/entities.hpp"

namespace dy2cpp::types {
namespace {

class Speller {
public:
    std::string spell(const Type* type) {
        if (type->is(Kind::none)) return "None";
        if (type->is(Kind::var_tuple)) return "tuple[" + spell(type->items[0]) + ", ...]";
        if (type->is(Kind::tuple) && type->cls == nullptr) {
            return "tuple[" + (type->items.empty() ? "()" : list(type->items, ", ")) + "]";
        }
        if (type->is(Kind::alternatives)) {
            TypeList members = type->items;
            if (members[0]->is(Kind::none)) std::rotate(members.begin(), members.begin() + 1, members.end());
            return list(members, " | ");
        }
        if (type->is(Kind::class_value)) return "type[" + type->cls->name + "]";
        if (type->is(Kind::type_value)) return "type[" + spell(type->items[0]) + "]";
        if (type->is(Kind::native)) return type->cls->name + arguments(type);
        return class_name(type);
    }

private:
    static constexpr std::size_t max_nesting = 6;

    std::string list(const TypeList& types, const char* separator) {
        std::string text;
        for (const Type* type : types) text += (text.empty() ? "" : separator) + spell(type);
        return text;
    }

    std::string arguments(const Type* type) {
        if (type->cells.empty() && type->items.empty()) return "";
        if (!type->cells.empty()) {
            const Cell* first = type->cells[0]->find();
            if (open_.size() > max_nesting || std::ranges::find(open_, first) != open_.end()) return "[...]";
            TypeList contents;
            for (Cell* cell : type->cells) contents.push_back(cell->find()->type);
            open_.push_back(first);
            const std::string text = list(contents, ", ");
            open_.pop_back();
            return "[" + text + "]";
        }
        std::string text;
        for (const Type* item : type->items) {
            const auto* number = item->constant<std::int64_t>();
            text += (text.empty() ? "" : ", ") + (number != nullptr ? std::to_string(*number) : spell(item));
        }
        return "[" + text + "]";
    }

    std::vector<const Cell*> open_;
};

}  // namespace

std::string spell(const Type* type) { return Speller().spell(type); }

std::string class_name(const Type* type) {
    switch (type->kind) {
        case Kind::never: return "Never";
        case Kind::none: return "NoneType";
        case Kind::alternatives: return spell(type);
        case Kind::class_value:
        case Kind::type_value: return "type";
        case Kind::module: return "module";
        case Kind::intrinsic: return "builtin_function_or_method";
        case Kind::marker: return type->names[0];
        case Kind::tuple:
        case Kind::var_tuple: return type->cls != nullptr ? type->cls->name : "tuple";
        default: return type->cls != nullptr ? type->cls->name : "function";
    }
}

}  // namespace dy2cpp::types
