#include "types/concrete.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "types/entry_point.hpp"
#include "types/nested_tuples.hpp"

namespace dy2cpp::types {
namespace {

/// All that can tell two types apart without looking at their parts.
std::string label(const Type* type) {
    std::string text = std::to_string(static_cast<int>(type->kind)) + ' ' + std::to_string(type->family);
    if (const auto* flag = type->constant<bool>()) text += *flag ? " true" : " false";
    if (const auto* number = type->constant<std::int64_t>()) text += " i" + std::to_string(*number);
    if (const auto* number = type->constant<double>())
        text += " f" + std::to_string(std::bit_cast<std::uint64_t>(*number));
    if (const auto* contents = type->constant<std::string>()) text += " s" + *contents;
    for (const std::string& name : type->is(Kind::object) ? field_names(type) : std::vector<std::string>{})
        text += ' ' + name;
    return text;
}

TypeList parts_of(TypeTable& types, const Type* type) {
    if (is_nested_tuple(type)) return {any_item(types, type)};
    TypeList parts = type->items;
    for (Cell* cell : type->cells) parts.push_back(cell->find()->type);
    if (type->is(Kind::object)) {
        for (const std::string& name : field_names(type))
            parts.push_back(type->object->find()->fields.at(name)->find()->type);
    }
    return parts;
}

std::string unit_name(const Type* type) {
    if (type->is(Kind::function)) return type->function->name;
    if (type->is(Kind::class_value)) return type->cls->name;
    if (type->is(Kind::module)) return type->module->name;
    return type->names.empty() ? "type" : type->names[0];
}

}  // namespace

std::size_t ConcreteTypes::node_for(const Type* type) {
    type = engine_.types.canonical(type);
    const auto [place, is_new] = index_.emplace(type, nodes_.size());
    if (is_new) nodes_.push_back({type, {}});
    return place->second;
}

void ConcreteTypes::add(const Type* type) { node_for(type); }

void ConcreteTypes::partition() {
    std::map<std::string, std::size_t> labels;
    // The list grows as parts are found.
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const Type* type = nodes_[i].type;
        node_for(engine_.types.widen(type));
        for (const Type* part : parts_of(engine_.types, type)) nodes_[i].children.push_back(node_for(part));
        nodes_[i].group = labels.emplace(label(type), labels.size()).first->second;
    }
    for (std::size_t count = labels.size();;) {
        std::map<std::vector<std::size_t>, std::size_t> signatures;
        std::vector<std::size_t> groups;
        for (const Node& node : nodes_) {
            std::vector<std::size_t> signature{node.group};
            for (const std::size_t child : node.children) signature.push_back(nodes_[child].group);
            groups.push_back(signatures.emplace(std::move(signature), signatures.size()).first->second);
        }
        for (std::size_t i = 0; i < nodes_.size(); ++i) nodes_[i].group = groups[i];
        if (std::exchange(count, signatures.size()) == signatures.size()) break;
    }
    for (const Node& node : nodes_) {
        if (node.type->is(Kind::object)) objects_[node.group].push_back(node.type->object->find());
    }
}

std::size_t ConcreteTypes::identity(const Type* type) const {
    return nodes_[index_.at(engine_.types.canonical(type))].group;
}

const ir::Type* ConcreteTypes::template_argument(const Type* type) {
    const auto* number = type->constant<std::int64_t>();
    if (number == nullptr) return concrete(type);
    const ir::Type*& result = numbers_[*number];
    if (result == nullptr) {
        ir::Type& made = engine_.program->storage.types.emplace_back();
        made.kind = ir::Type::Kind::number;
        made.id = *number;
        made.name = made.spelling = std::to_string(*number);
        made.cpp = *number < 0 ? "dy::any_rank" : made.name;
        engine_.program->types.push_back(result = &made);
    }
    return result;
}

void ConcreteTypes::describe_object(ir::Type& result, const Type* type) {
    ir::Layout& layout = engine_.program->storage.layouts.emplace_back();
    result.kind = ir::Type::Kind::object;
    result.layout = &layout;
    layouts.emplace_back(&layout, objects_.at(identity(type)));
    if (type->cls != nullptr) {
        layout.exception = type->cls->exception;
        if (type->cls->node != nullptr) {
            layout.range = type->cls->node->range;
            layout.docstring = ast::docstring(type->cls->node->body).value_or("");
        }
    } else {
        result.name = type->function->name + "_closure";
        layout.range = type->function->range();
    }
    layout.name = result.name;
    const std::vector<std::string> names = field_names(type);
    const TypeList parts = parts_of(engine_.types, type);
    for (std::size_t i = 0; i < names.size(); ++i) layout.fields.push_back({names[i], concrete(parts[i])});
}

void ConcreteTypes::add_defaults(ir::Type& result, const Type* record) {
    for (std::size_t i = record->names.size(); i-- > 0;) {
        const Callee::Parameter field{.name = record->names[i],
                                      .default_type = own_value(*record->cls, record->names[i])};
        const Type* constant = constant_default(engine_, field, record->items[i]);
        if (constant == nullptr) return;
        ir::Expr& value = engine_.nodes.make_expression();
        value.op = ir::Expr::Op::constant;
        value.type = concrete(constant);
        value.literal = constant->literal;
        result.defaults.insert(result.defaults.begin(), &value);
    }
}

const ir::Type* ConcreteTypes::concrete(const Type* type) {
    using Made = ir::Type::Kind;
    type = engine_.types.widen(type);
    if (const auto found = made_.find(identity(type)); found != made_.end()) return found->second;
    ir::Type& result = engine_.program->storage.types.emplace_back();
    made_.emplace(identity(type), &result);
    engine_.program->types.push_back(&result);
    result.spelling = spell(type);
    result.name = class_name(type);
    result.family = type->family;
    if (type->cls != nullptr && !type->cls->is_library && type->cls->node != nullptr) {
        result.range = type->cls->node->range;
        result.docstring = ast::docstring(type->cls->node->body).value_or("");
    }
    switch (type->kind) {
        case Kind::never: return &result;
        case Kind::none: result.kind = Made::none; return &result;
        case Kind::kernel: result.kind = Made::kernel; return &result;
        case Kind::object: describe_object(result, type); return &result;
        case Kind::alternatives: result.kind = Made::alternatives; break;
        case Kind::tuple:
            result.kind = Made::tuple;
            result.field_names = type->names;
            break;
        case Kind::native:
        case Kind::var_tuple:
            result.kind = Made::native;
            result.cpp = type->is(Kind::native) ? type->cls->cpp : "dy::tuple";
            result.header = type->is(Kind::native) ? type->cls->module->header : "";
            break;
        case Kind::enumeration:
            result.kind = Made::enumeration;
            for (const EnumEntry& entry : type->cls->entries) {
                result.field_names.push_back(entry.name);
                result.values.push_back(*entry.member->constant<std::int64_t>());
            }
            if (std::ranges::count(type->cls->mro, "enum.Flag", &Class::full_name) > 0) {
                for (const std::int64_t bits : result.values) result.id |= bits;
            }
            return &result;
        default:
            result.kind = Made::unit;
            result.name = unit_name(type);
            result.id = type->family;
            return &result;
    }
    for (const Type* part : parts_of(engine_.types, type)) {
        result.arguments.push_back(type->is(Kind::native) && type->cells.empty() ? template_argument(part)
                                                                                 : concrete(part));
    }
    if (type->is(Kind::tuple) && result.range.in_user_code()) add_defaults(result, type);
    return &result;
}

}  // namespace dy2cpp::types
