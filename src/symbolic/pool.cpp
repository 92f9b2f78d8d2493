// Keeps one copy of each expression, and derives its range, its size and its symbols.
#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <iterator>
#include <unordered_set>

#include "symbolic/node.hpp"

namespace dy2cpp::symbolic {
namespace {

/// This bounds the cost of every walk over an expression.
constexpr std::size_t max_size = 256;

/// Tells 0.0 from -0.0, and makes a NaN equal to itself.
Integer bits_of(const std::optional<Number>& number) {
    if (!number) return 0;
    if (const auto* real = std::get_if<double>(&*number)) return std::bit_cast<std::int64_t>(*real);
    if (const auto* truth = std::get_if<bool>(&*number)) return *truth ? 1 : 0;
    return std::get<Integer>(*number);
}

struct NodeHash {
    std::size_t operator()(const Node* node) const {
        auto hash = static_cast<std::size_t>(node->op);
        const auto mix = [&](std::size_t part) { hash = (hash ^ part) * 0x9E3779B97F4A7C15 + (hash >> 29); };
        mix(static_cast<std::size_t>(bits_of(node->number)));
        for (const Value operand : node->operands) mix(operand.id());
        for (const Integer coefficient : node->coefficients) mix(static_cast<std::size_t>(coefficient));
        return hash;
    }
};

struct NodeEqual {
    bool operator()(const Node* left, const Node* right) const {
        return left->op == right->op && left->type == right->type && left->operands == right->operands &&
               left->coefficients == right->coefficients && bits_of(left->number) == bits_of(right->number);
    }
};

void derive_range(Node& node) {
    if (node.op == Op::constant && node.type == Type::real) {
        const double real = std::get<double>(*node.number);
        if (!std::isnan(real)) node.real_range = {real, real, false};
    } else if (node.op == Op::constant || node.op == Op::sum) {
        node.range = Range::only(bits_of(node.number));
        for (std::size_t i = 0; i < node.operands.size(); ++i)
            node.range = node.range + node.operands[i].range() * Range::only(node.coefficients[i]);
    } else if (node.type == Type::real) {
        node.real_range = real_range_of_operation(node.op, node.operands);
    } else if (node.type == Type::boolean) {
        node.range = {0, 1};
    } else {
        std::vector<Range> ranges;
        for (const Value operand : node.operands) ranges.push_back(operand.range());
        node.range = range_of_operation(node.op, node.operands, ranges);
    }
}

void derive_from_operands(Node& node) {
    for (const Value operand : node.operands) {
        node.size += operand.size();
        node.depends_on_data |= operand.depends_on_data();
        std::ranges::copy(operand.symbols(), std::back_inserter(node.symbols));
    }
    std::ranges::sort(node.symbols, is_older);
    node.symbols.erase(std::unique(node.symbols.begin(), node.symbols.end()), node.symbols.end());
    derive_range(node);
}

template <class T>
std::optional<Number> as_number(const std::optional<T>& hint) {
    return hint ? std::optional<Number>(*hint) : std::nullopt;
}

}  // namespace

struct Pool::Storage {
    std::deque<Node> nodes;
    std::unordered_set<const Node*, NodeHash, NodeEqual> known;
};

Pool::Pool() : storage_(std::make_unique<Storage>()) {}
Pool::~Pool() = default;

Value Pool::intern(Node node) {
    if (node.op != Op::symbol) {
        if (const auto found = storage_->known.find(&node); found != storage_->known.end()) return Value(*found);
        derive_from_operands(node);
        if (node.op != Op::constant && node.type == Type::integer && node.range.low == node.range.high)
            return integer(node.range.low);
        if (node.size > max_size) return fresh("?", node.type, node.range);
    }
    node.pool = this;
    node.id = storage_->nodes.size();
    Node& stored = storage_->nodes.emplace_back(std::move(node));
    if (stored.op == Op::symbol) {
        stored.symbols = {Value(&stored)};
    } else {
        storage_->known.insert(&stored);
    }
    return Value(&stored);
}

Value Pool::constant(Number number) {
    return intern({.op = Op::constant, .type = static_cast<Type>(number.index()), .number = number});
}

Value Pool::symbol(std::string name, Range range, std::optional<Integer> hint) {
    return intern({.op = Op::symbol, .number = as_number(hint), .name = std::move(name), .range = range});
}

Value Pool::real_symbol(std::string name, RealRange range, std::optional<double> hint) {
    return intern({.op = Op::symbol,
                   .type = Type::real,
                   .number = as_number(hint),
                   .name = std::move(name),
                   .real_range = range});
}

Value Pool::boolean_symbol(std::string name, std::optional<bool> hint) {
    return intern(
        {.op = Op::symbol, .type = Type::boolean, .number = as_number(hint), .name = std::move(name), .range = {0, 1}});
}

Value Pool::fresh(std::string name, Type type, Range range) {
    if (type == Type::boolean) range = {0, 1};
    return intern({.op = Op::symbol, .type = type, .name = std::move(name), .range = range, .depends_on_data = true});
}

Pool& Value::pool() const { return *node_->pool; }
std::size_t Value::id() const { return node_->id; }
Op Value::op() const { return node_->op; }
Type Value::type() const { return node_->type; }
const std::vector<Value>& Value::operands() const { return node_->operands; }
const std::vector<Integer>& Value::coefficients() const { return node_->coefficients; }
Integer Value::offset() const { return bits_of(node_->number); }
const std::string& Value::name() const { return node_->name; }
Range Value::range() const { return node_->range; }
bool Value::depends_on_data() const { return node_->depends_on_data; }
std::size_t Value::size() const { return node_->size; }
const std::vector<Value>& Value::symbols() const { return node_->symbols; }
std::optional<Number> Value::constant() const { return op() == Op::constant ? node_->number : std::nullopt; }
RealRange Value::real_range() const { return type() == Type::real ? node_->real_range : to_real_range(range()); }

std::optional<std::int64_t> Value::as_int() const {
    if (op() != Op::constant || type() == Type::real || !Range::int64().contains(range())) return std::nullopt;
    return static_cast<std::int64_t>(range().low);
}

std::optional<bool> Value::as_bool() const {
    return op() == Op::constant && type() == Type::boolean ? std::optional(range().low != 0) : std::nullopt;
}

std::optional<Number> Value::hint() const {
    return evaluate(*this, [](Value symbol) { return symbol.node_->number; });
}

std::optional<Integer> integer_constant(Value value) {
    if (value.op() != Op::constant || value.type() != Type::integer) return std::nullopt;
    return value.range().low;
}

Value make_node(Op op, Type type, std::vector<Value> operands) {
    Pool& pool = operands[0].pool();
    if (std::ranges::all_of(operands, [](Value operand) { return operand.op() == Op::constant; })) {
        std::vector<Number> numbers;
        for (const Value operand : operands) numbers.push_back(*operand.constant());
        if (const std::optional<Number> result = fold(op, numbers)) return pool.constant(*result);
    }
    return pool.intern({.op = op, .type = type, .operands = std::move(operands)});
}

}  // namespace dy2cpp::symbolic
