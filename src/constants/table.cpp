#include "constants/table.hpp"

#include "dy/exception.hpp"

namespace dy2cpp::constants {
namespace {

/// What an item of a list or tuple counts for, beyond its text.
constexpr Int item_size = 32;

template <class Held, class Result>
bool read_as(const Value& value, Result& result) {
    const Held* held = value.as<Held>();
    if (held != nullptr) result = *held;
    return held != nullptr;
}

Int size_of(const Value& value);

Int size_of(const std::vector<Value>& items) {
    Int total = 0;
    for (const Value& item : items) total += item_size + size_of(item);
    return total;
}

Int size_of(const Value& value) {
    if (const auto* text = value.as<std::string>()) return std::ssize(*text);
    if (const auto* bytes = value.as<Bytes>()) return std::ssize(bytes->content);
    if (const auto* tuple = value.as<Tuple>()) return size_of(tuple->items);
    if (const auto* list = value.as<List>()) return size_of(list->items);
    return 0;
}

Table make_table() {
    Table table;
    add_numbers(table);
    add_texts(table);
    add_formatting(table);
    add_ordering(table);
    return table;
}

}  // namespace

bool read(const Value& value, bool& result) { return read_as<bool>(value, result); }
bool read(const Value& value, Int& result) { return read_as<Int>(value, result) || read_as<bool>(value, result); }
bool read(const Value& value, double& result) { return read_as<double>(value, result); }
bool read(const Value& value, dy::str& result) { return read_as<std::string>(value, result); }
bool read(const Value& value, Tuple& result) { return read_as<Tuple>(value, result); }
bool read(const Value& value, Keywords& result) { return read_as<Keywords>(value, result); }

bool read(const Value& value, dy::bytes& result) {
    const auto* bytes = value.as<Bytes>();
    if (bytes != nullptr) result = dy::bytes(bytes->content);
    return bytes != nullptr;
}

bool read(const Value& value, dy::slice_bound& result) {
    return value.as<None>() != nullptr || read(value, result.emplace());
}

bool read(const Value& value, Value& result) {
    result = value;
    return true;
}

void Table::add_evaluator(const std::string& operation, Evaluator evaluator) {
    evaluators_[operation].push_back(std::move(evaluator));
}

std::optional<Value> Table::run(std::string_view operation, std::span<const Value> operands) const {
    const auto found = evaluators_.find(operation);
    if (found == evaluators_.end()) return std::nullopt;
    for (const Evaluator& evaluator : found->second) {
        if (std::optional<Value> result = evaluator(operands)) return result;
    }
    return std::nullopt;
}

std::optional<Value> evaluate(std::string_view operation, std::span<const Value> operands) {
    static const Table table = make_table();
    try {
        std::optional<Value> result = table.run(operation, operands);
        return result && size_of(*result) <= max_size ? result : std::nullopt;
    } catch (const dy::Error&) {
        return std::nullopt;
    } catch (const Declined&) {
        return std::nullopt;
    }
}

}  // namespace dy2cpp::constants
