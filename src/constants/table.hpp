// The operations that can be evaluated, and how values pass to and from the runtime.
#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "constants/evaluate.hpp"
#include "dy/bytes.hpp"
#include "dy/list.hpp"
#include "dy/slice.hpp"
#include "dy/str.hpp"

namespace dy2cpp::constants {

using Int = std::int64_t;

/// Thrown to leave an operation to run time.
struct Declined {};

inline void require(bool condition) {
    if (!condition) throw Declined{};
}

/// For a width or count that decides how large a result is, before it is computed.
inline Int modest(Int size) {
    require(size <= max_size);
    return size;
}

/// Each says whether the value suits that type of parameter. A bool passes for an int, and nothing else converts.
bool read(const Value& value, bool& result);
bool read(const Value& value, Int& result);
bool read(const Value& value, double& result);
bool read(const Value& value, dy::str& result);
bool read(const Value& value, dy::bytes& result);
bool read(const Value& value, dy::slice_bound& result);
bool read(const Value& value, Tuple& result);
bool read(const Value& value, Keywords& result);
bool read(const Value& value, Value& result);

inline Value to_value(bool flag) { return {flag}; }
inline Value to_value(Int number) { return {number}; }
inline Value to_value(double number) { return {number}; }
inline Value to_value(const dy::str& text) { return {std::string(text)}; }
inline Value to_value(const dy::bytes& content) { return {Bytes{std::string(content.view())}}; }
inline Value to_value(Value value) { return value; }

template <class... Items>
Value to_value(const std::tuple<Items...>& tuple) {
    return {std::apply([](const Items&... items) { return Tuple{{to_value(items)...}}; }, tuple)};
}

template <class Item>
Value to_value(const dy::list<Item>& list) {
    List result;
    for (const Item& item : list) result.items.push_back(to_value(item));
    return {std::move(result)};
}

class Table {
public:
    /// Gives nothing if the operands are not of its types.
    using Evaluator = std::function<std::optional<Value>(std::span<const Value>)>;

    /// An operation may be added several times, with different `Parameters`, as C++ overloads are.
    template <class... Parameters, class Callable>
    void add(const std::string& operation, Callable callable) {
        add_evaluator(operation, [callable](std::span<const Value> operands) -> std::optional<Value> {
            std::tuple<Parameters...> arguments;
            auto next = operands.begin();
            const auto read_all = [&](Parameters&... each) { return (read(*next++, each) && ...); };
            if (operands.size() != sizeof...(Parameters) || !std::apply(read_all, arguments)) return {};
            return to_value(std::apply(callable, arguments));
        });
    }

    void add_evaluator(const std::string& operation, Evaluator evaluator);
    std::optional<Value> run(std::string_view operation, std::span<const Value> operands) const;

private:
    std::map<std::string, std::vector<Evaluator>, std::less<>> evaluators_;
};

void add_numbers(Table& table);
void add_texts(Table& table);
void add_formatting(Table& table);
void add_ordering(Table& table);

}  // namespace dy2cpp::constants
