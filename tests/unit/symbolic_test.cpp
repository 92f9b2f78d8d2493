// The symbolic engine: examples, then random expressions and facts checked against concrete inputs.
#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <random>

#include "symbolic/environment.hpp"
#include "symbolic/formula.hpp"

namespace dy2cpp::symbolic {
namespace {

/// Reads formulas in which `n`, `m` and `k` are sizes, `x` and `y` floats, `p` and `q` bools, and other names ints.
struct Reader {
    Value operator()(const std::string& text) {
        return evaluate(pool, parse_formula(text), [&](const Formula& leaf) {
            Value& symbol = symbols[leaf.name];
            if (symbol) return symbol;
            const auto is_one_of = [&](std::string_view names) { return names.find(leaf.name) != std::string::npos; };
            if (is_one_of("xy")) return symbol = pool.real_symbol(leaf.name);
            if (is_one_of("pq")) return symbol = pool.boolean_symbol(leaf.name);
            return symbol = pool.symbol(leaf.name, is_one_of("nmk") ? Range::size() : Range::int64());
        });
    }

    Pool pool;
    std::map<std::string, Value> symbols;
};

using Pair = std::pair<const char*, const char*>;

TEST_CASE("expressions are canonical") {
    for (const Pair& example : std::initializer_list<Pair>{
             {"(n + 1) ** 2 - n * (n + 2)", "1"},
             {"(n + 1) ** 2 == n * (n + 2)", "False"},
             {"(2 * n + 3) // 2", "n + 1"},
             {"n // 2 // 3 + 1", "n // 6 + 1"},
             {"(n * m + i) // m", "n + i // m"},
             {"(4 * n + 6) % 4", "2"},
             {"(n << 3) >> 2", "2 * n"},
             {"i & 255", "i % 256"},
             {"min(n + 1, n, m)", "min(n, m)"},
             {"abs(n)", "n"},
             {"i if i < j else j", "min(i, j)"},
             {"not (p and i < n)", "not p or i >= n"},
             {"2 * i < 2 * n + 1", "n >= i"},
             {"n < 2.5", "n <= 2"},
             {"p + p > 0", "p"},
             {"3 - n", "3 - n"},
             {"sin(x) > 1.0", "False"},
             {"x + 1.0 - 1.0", "x + 1.0 - 1.0"},
             {"floor(float(n % 9))", "n % 9"},
             {"ceil(n % 9 / 2)", "-(-(n % 9) // 2)"},
         }) {
        CHECK(to_string(Reader()(example.first)) == example.second);
    }
}

TEST_CASE("constants fold to CPython's results") {
    for (const Pair& example : std::initializer_list<Pair>{
             {"-7 // 2", "-4"},
             {"-7 % 2", "1"},
             {"7 % -2", "-1"},
             {"-7.5 // 2", "-4.0"},
             {"-7.5 % 2", "0.5"},
             {"1 // 0.1", "9.0"},
             {"7 / 2", "3.5"},
             {"2 ** -1", "0.5"},
             {"-3 ** 2", "-9"},
             {"3 ** 40", "12157665459056928801"},
             {"-5 >> 1", "-3"},
             {"-5 ^ 3 | 8", "-8"},
             {"round(2.5) + round(3.5)", "6"},
             {"int(-2.7) * floor(-2.7)", "6"},
             {"True + True", "2"},
             {"is_integer(4.0) and not is_integer(0.5)", "True"},
             {"9007199254740993 == 9007199254740992.0", "False"},
             {"sqrt(2)", "1.4142135623730951"},
             {"1 // 0", "1 // 0"},
         }) {
        CHECK(to_string(Reader()(example.first)) == example.second);
    }
}

TEST_CASE("facts decide conditions") {
    struct Example {
        const char* facts;
        const char* question;
        Answer answer;
    };
    for (const Example& example : std::initializer_list<Example>{
             {"1 <= i < n - 1", "0 <= i - 1 and i + 1 < n", Answer::proved},
             {"1 <= i < n - 1", "i == n", Answer::disproved},
             {"1 <= i < n - 1", "2 * i < n", Answer::unknown},
             {"0 <= i < a and 0 <= j < b", "0 <= i * b + j < a * b", Answer::proved},
             {"0 <= a < b <= n", "a <= (a + b) // 2 < n", Answer::proved},
             {"j > 0", "0 <= i % j < j", Answer::proved},
             {"j != 0", "i % j >= 0", Answer::unknown},
             {"i < min(n, m)", "i < m", Answer::proved},
             {"i < n and i < m", "i < min(n, m)", Answer::proved},
             {"n == m", "n // 2 == m // 2", Answer::proved},
             {"n == m or n == 1 or m == 1", "n == m", Answer::unknown},
             {"n != 0", "n >= 1", Answer::proved},
             {"n % 2 == 0", "n // 2 * 2 == n", Answer::proved},
             {"2 * i == 2 * j + k and k <= 1", "k == 0", Answer::proved},
             {"x < 1.0", "x > 2.0", Answer::disproved},
             {"not x < y", "x >= y", Answer::unknown},
             {"(not p or i > 3) and p", "i > 0", Answer::proved},
         }) {
        CAPTURE(example.facts);
        CAPTURE(example.question);
        Reader read;
        Environment facts;
        facts.assume(read(example.facts));
        CHECK(facts.decide(read(example.question)) == example.answer);
    }
}

TEST_CASE("symbols merge, paths join, and checks on data are deferred") {
    Reader read;
    Environment left;
    left.assume(read("n == m and i < n"));
    CHECK(to_string(left.simplify(read("max(i, m) + min(n, m)"))) == "2 * n");

    Environment right;
    right.assume(read("i + 3 < n and k > 1"));
    left.join(right);
    CHECK(left.proves(read("i < n")));
    CHECK(left.decide(read("n == m")) == Answer::unknown);
    CHECK(left.decide(read("k > 1")) == Answer::unknown);

    const Value selected = read.pool.fresh("u", Type::integer, Range::size());
    CHECK(left.require(equal(selected, read("k"))) == Answer::unknown);
    CHECK(left.require(equal(selected, read("k"))) == Answer::proved);
    CHECK(left.deferred().size() == 1);

    const Value hinted = read.pool.symbol("h", Range::size(), 3);
    CHECK(((hinted * hinted).hint() == Number(Integer{9})));
    CHECK(left.decide(equal(hinted, 3)) == Answer::unknown);
}

/// An expression as it was written, before any simplification.
struct Tree {
    Op op;
    Value leaf = {};
    std::vector<Tree> children = {};
};

using Input = std::map<std::size_t, Number>;

class Generator {
public:
    explicit Generator(unsigned seed) : random_(seed) {}

    Tree make(Type type, int depth) {
        if (depth == 0 || below(8) == 0) return leaf(type);
        const auto of = [&](Type wanted) { return make(wanted, depth - 1); };
        const auto number = [&] { return of(below(12) == 0 ? Type::boolean : Type::integer); };
        if (below(12) == 0) return {Op::select, {}, {of(Type::boolean), of(type), of(type)}};
        if (type == Type::boolean) return condition(depth);
        if (type == Type::real) {
            if (below(6) == 0) return {Op::divide, {}, {number(), number()}};
            if (below(6) == 0) return {Op::to_float, {}, {number()}};
            if (below(2) == 0)
                return {below(2) == 0 ? pick({Op::negate, Op::absolute}) : between(Op::sqrt, Op::tanh), {}, {of(type)}};
            const Op op = below(4) == 0 ? pick({Op::minimum, Op::maximum}) : between(Op::add, Op::power);
            return {op, {}, {of(type), below(4) == 0 ? number() : of(type)}};
        }
        switch (below(12)) {
            case 0: return {between(Op::floor, Op::to_int), {}, {of(Type::real)}};
            case 1: return {pick({Op::negate, Op::absolute}), {}, {number()}};
            case 2:
                return {between(Op::power, Op::shift_right),
                        {},
                        {number(), below(2) == 0 ? constant(below(4)) : Tree{Op::symbol, count_}}};
            case 3: return {between(Op::bit_and, Op::bit_xor), {}, {of(type), number()}};
            case 4: return {pick({Op::minimum, Op::maximum}), {}, {number(), number()}};
            case 5:
            case 6:
                return {pick({Op::floor_divide, Op::modulo}), {}, {number(), below(2) == 0 ? leaf(type) : number()}};
            default: return {between(Op::add, Op::multiply), {}, {number(), number()}};
        }
    }

    Input input() {
        Input result{{count_.id(), Integer{below(5)}}, {flag_.id(), below(2) == 0}, {real_.id(), real()}};
        for (const Value symbol : integers_) {
            const Range range = symbol.range();
            const Integer small = range.low == 0 ? below(6) : below(11) - 5;
            result[symbol.id()] = below(24) != 0 ? small : below(2) == 0 ? range.low : range.high;
        }
        return result;
    }

    static Value simplified(const Tree& tree) {
        std::vector<Value> operands;
        for (const Tree& child : tree.children) operands.push_back(simplified(child));
        return tree.leaf ? tree.leaf : apply(tree.op, operands);
    }

    /// Computes one operation at a time on constants. Nothing where Python raises.
    std::optional<Number> run(const Tree& tree, const Input& input) {
        if (tree.leaf) return tree.op == Op::symbol ? input.at(tree.leaf.id()) : tree.leaf.constant();
        std::vector<Value> operands;
        for (const Tree& child : tree.children) {
            const std::optional<Number> operand = run(child, input);
            if (!operand) return std::nullopt;
            if (tree.op == Op::select) return run(tree.children[std::get<bool>(*operand) ? 1 : 2], input);
            const bool settles = tree.op == Op::logical_or;
            if ((settles || tree.op == Op::logical_and) && std::get<bool>(*operand) == settles) return operand;
            // Beyond this, a rearranged polynomial may leave the engine's 125 bits.
            const auto* integer = std::get_if<Integer>(&*operand);
            if (integer != nullptr && !Range{-(Integer{1} << 65), Integer{1} << 65}.contains(*integer)) return {};
            operands.push_back(pool_.constant(*operand));
        }
        return apply(tree.op, operands).constant();
    }

    bool is_same(const Number& left, const Number& right) {
        const auto is_nan = [](const Number& number) {
            return number.index() == 2 && std::isnan(std::get<double>(number));
        };
        return pool_.constant(left) == pool_.constant(right) || (is_nan(left) && is_nan(right));
    }

private:
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }
    Op between(Op first, Op last) {
        return static_cast<Op>(static_cast<int>(first) + below(static_cast<int>(last) - static_cast<int>(first) + 1));
    }
    double real() {
        return pick<double>({0.0, -0.0, 0.5, 1.0, -1.0, 2.5, -3.25, 7.0, 1e300, HUGE_VAL, -HUGE_VAL, std::nan("")});
    }
    Tree constant(Integer number) { return {Op::constant, pool_.integer(number)}; }

    Tree leaf(Type type) {
        if (type == Type::boolean) return {Op::symbol, flag_};
        if (type == Type::real) return below(2) == 0 ? Tree{Op::symbol, real_} : Tree{Op::constant, pool_.real(real())};
        if (below(3) != 0) return {Op::symbol, integers_[static_cast<std::size_t>(below(4))]};
        return constant(below(40) == 0 ? INT64_MAX : below(12) - 4);
    }

    Tree condition(int depth) {
        const auto of = [&](Type wanted) { return make(wanted, depth - 1); };
        const auto number = [&] { return of(below(2) == 0 ? Type::real : Type::integer); };
        switch (below(12)) {
            case 0: return {Op::logical_not, {}, {of(Type::boolean)}};
            case 1: return {pick({Op::truth, Op::is_integer}), {}, {number()}};
            case 2: return {pick({Op::logical_and, Op::logical_or}), {}, {of(Type::boolean), of(Type::boolean)}};
            case 3:
                return {pick({Op::bit_and, Op::bit_or, Op::bit_xor, Op::equal}),
                        {},
                        {of(Type::boolean), of(Type::boolean)}};
            case 4: return {between(Op::less, Op::not_equal), {}, {number(), number()}};
            default: return {between(Op::less, Op::not_equal), {}, {of(Type::integer), of(Type::integer)}};
        }
    }

    std::mt19937 random_;
    Pool pool_;
    std::vector<Value> integers_{pool_.symbol("n", Range::size()), pool_.symbol("m", Range::size()),
                                 pool_.symbol("i", Range::int64()), pool_.symbol("j", Range::int64())};
    Value count_ = pool_.symbol("c", {0, 4});
    Value flag_ = pool_.boolean_symbol("p");
    Value real_ = pool_.real_symbol("x");
};

std::optional<Number> value_at(Value value, const Input& input) {
    return evaluate(value, [&](Value symbol) {
        return input.contains(symbol.id()) ? std::optional(input.at(symbol.id())) : std::nullopt;
    });
}

bool is_in_range(Value value, const Number& number) {
    if (const auto* integer = std::get_if<Integer>(&number)) return value.range().contains(*integer);
    const auto* real = std::get_if<double>(&number);
    const RealRange range = value.real_range();
    return real == nullptr || (std::isnan(*real) ? range.has_nan : range.low <= *real && *real <= range.high);
}

TEST_CASE("simplification keeps values, and ranges hold them") {
    int compared = 0;
    int lost = 0;
    for (unsigned seed = 0; seed < 6000; ++seed) {
        Generator generator(seed);
        const Tree tree = generator.make(static_cast<Type>(seed % 3), 2 + static_cast<int>(seed / 3 % 3));
        const Value value = Generator::simplified(tree);
        INFO(seed, ": ", to_string(value));
        for (int trial = 0; trial < 10; ++trial) {
            const Input input = generator.input();
            const std::optional<Number> expected = generator.run(tree, input);
            if (!expected) continue;
            REQUIRE(is_in_range(value, *expected));
            const std::optional<Number> found = value_at(value, input);
            if (found) REQUIRE(generator.is_same(*found, *expected));
            ++(found ? compared : lost);
        }
    }
    CHECK(compared > 40000);
    CHECK(lost < compared / 200);
}

TEST_CASE("what is proved or disproved holds on concrete inputs") {
    int settled = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        Generator generator(seed);
        std::vector<Input> inputs(40);
        for (Input& input : inputs) input = generator.input();

        // Facts that are true of the first input, so that at least one is left.
        const auto learn = [&](Environment& facts, std::vector<Input>& left) {
            const Tree fact = generator.make(Type::boolean, 1 + static_cast<int>(seed % 3));
            const std::optional<Number> truth = generator.run(fact, left[0]);
            if (!truth) return;
            facts.assume(std::get<bool>(*truth) ? Generator::simplified(fact) : negation(Generator::simplified(fact)));
            std::erase_if(left, [&](const Input& input) { return generator.run(fact, input) != truth; });
        };
        Environment facts;
        for (int count = 0; count < 4; ++count) learn(facts, inputs);
        if (seed % 4 == 0) {
            Environment other = facts;
            std::vector<Input> others(inputs.rbegin(), inputs.rend());
            learn(facts, inputs);
            learn(other, others);
            facts.join(other);
            inputs.insert(inputs.end(), others.begin(), others.end());
        }
        REQUIRE_FALSE(facts.is_unreachable());

        for (int count = 0; count < 8; ++count) {
            const Tree question = generator.make(count < 6 ? Type::boolean : Type::integer, 1 + count % 3);
            const Value value = Generator::simplified(question);
            INFO(seed, ": ", to_string(value));
            const Answer answer = count < 6 ? facts.decide(value) : Answer::unknown;
            const Range range = facts.range(value);
            const Value simpler = facts.simplify(value);
            if (answer != Answer::unknown && !value.constant()) ++settled;
            for (const Input& input : inputs) {
                const std::optional<Number> expected = generator.run(question, input);
                if (!expected) continue;
                if (answer != Answer::unknown) REQUIRE(std::get<bool>(*expected) == (answer == Answer::proved));
                if (count >= 6) REQUIRE(range.contains(std::get<Integer>(*expected)));
                REQUIRE(generator.is_same(value_at(simpler, input).value_or(*expected), *expected));
            }
        }
    }
    CHECK(settled > 1000);
}

}  // namespace
}  // namespace dy2cpp::symbolic
