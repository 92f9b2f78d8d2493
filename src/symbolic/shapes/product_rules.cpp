// Matrix products and Einstein sums.
//
//     matmul((b, n, k), (k, 3))                 (b, n, 3)
//     einsum("ij,kj->ik", (n, 3), (m, 3))       (n, m)
#include <algorithm>
#include <map>

#include "symbolic/shapes/rules.hpp"

namespace dy2cpp::symbolic::shapes {
namespace {

Sizes stack_sizes(const Sizes& sizes) {
    return {sizes.begin(), sizes.end() - std::min<std::ptrdiff_t>(std::ssize(sizes), 2)};
}

Datum matmul(Application& application, const Arguments& arguments) {
    const Array* left = ranked(arguments.at(0));
    const Array* right = ranked(arguments.at(1));
    application.is_proved &= left != nullptr && right != nullptr;
    if (left == nullptr || right == nullptr || left->sizes.empty() || right->sizes.empty()) return unranked();
    const Sizes& a = left->sizes;
    const Sizes& b = right->sizes;
    const auto failure = [&](const std::string& reason) {
        return Failure{
            "shapes " + application.spell(a) + " and " + application.spell(b) + " cannot be multiplied: " + reason,
            arguments};
    };
    const Value rows = b[b.size() > 1 ? b.size() - 2 : 0];
    if (!application.require(equal(a.back(), rows)))
        throw failure("the inner sizes are " + application.spell(a.back()) + " and " + application.spell(rows));
    Sizes shape = stack_sizes(a);
    if (!broadcast_sizes(application, shape, stack_sizes(b))) throw failure("their leading axes do not broadcast");
    if (a.size() > 1) shape.push_back(a[a.size() - 2]);
    if (b.size() > 1) shape.push_back(b.back());
    return allocated(shape, Array::Order::c);
}

class Einsum {
public:
    Einsum(Application& application, std::string subscripts, const Arguments& operands)
        : application_(application), subscripts_(std::move(subscripts)), operands_(operands) {
        std::erase(subscripts_, ' ');
    }

    /// Subscripts that make no sense are left to the run.
    Datum result() {
        const std::size_t arrow = subscripts_.find("->");
        std::string inputs = subscripts_.substr(0, arrow) + ',';
        if (std::ranges::count(inputs, ',') != std::ssize(operands_)) return unranked();
        for (const Datum& operand : operands_) {
            const std::size_t comma = inputs.find(',');
            if (!ranked(operand) || !add_term(inputs.substr(0, comma), ranked(operand)->sizes)) return unranked();
            inputs.erase(0, comma + 1);
        }
        const std::string output = arrow != std::string::npos ? subscripts_.substr(arrow + 2) : implicit_output();
        Sizes shape;
        for (std::size_t i = 0; i < output.size(); ++i) {
            if (output.compare(i, ellipsis.size(), ellipsis) == 0) {
                shape.insert(shape.end(), unnamed_.begin(), unnamed_.end());
                i += ellipsis.size() - 1;
            } else if (const auto found = sizes_.find(output[i]); found != sizes_.end()) {
                shape.push_back(found->second[0]);
            } else {
                return unranked();
            }
        }
        return make(Array{.sizes = shape});
    }

private:
    static constexpr std::string_view ellipsis = "...";

    bool add_term(std::string labels, Sizes sizes) {
        if (const std::size_t dots = labels.find(ellipsis); dots != std::string::npos) {
            labels.erase(dots, ellipsis.size());
            if (labels.size() > sizes.size()) return false;
            const auto first = sizes.begin() + static_cast<std::ptrdiff_t>(dots);
            const auto last = first + (std::ssize(sizes) - std::ssize(labels));
            if (!broadcast_sizes(application_, unnamed_, {first, last})) fail("the axes of '...' do not broadcast");
            sizes.erase(first, last);
        }
        if (labels.size() != sizes.size()) return false;
        for (std::size_t axis = 0; axis < labels.size(); ++axis) {
            const std::size_t first = labels.find(labels[axis]);
            Sizes& known = sizes_[labels[axis]];
            const Value before = first < axis ? sizes[first] : known.empty() ? sizes[axis] : known[0];
            const bool fits = first < axis ? application_.require(equal(before, sizes[axis]))
                                           : broadcast_sizes(application_, known, {sizes[axis]});
            if (!fits) {
                fail(std::string("'") + labels[axis] + "' is both " + application_.spell(before) + " and " +
                     application_.spell(sizes[axis]));
            }
        }
        return true;
    }

    std::string implicit_output() const {
        std::string output(ellipsis);
        for (const auto& [label, size] : sizes_) {
            if (std::ranges::count(subscripts_, label) == 1) output += label;
        }
        return output;
    }

    [[noreturn]] void fail(const std::string& reason) const {
        std::string shapes;
        for (const Datum& operand : operands_) shapes += (shapes.empty() ? "" : " and ") + application_.spell(operand);
        throw Failure{"einsum('" + subscripts_ + "') cannot take " + shapes + ": " + reason, operands_};
    }

    Application& application_;
    std::string subscripts_;
    const Arguments& operands_;
    /// One size for each label, held as a shape so that it can be broadcast.
    std::map<char, Sizes> sizes_;
    Sizes unnamed_;
};

Datum einsum(Application& application, const Arguments& arguments) {
    application.is_proved = false;
    const auto* subscripts = as<Text>(arguments.at(0));
    const Datum operands = application.contents(arguments.at(1));
    if (subscripts == nullptr || !subscripts->is_exact || !as<Items>(operands)) return unranked();
    return Einsum(application, subscripts->text, as<Items>(operands)->items).result();
}

}  // namespace

void add_product_rules(RuleTable& table) { table.insert({{"einsum", einsum}, {"matmul", matmul}}); }

}  // namespace dy2cpp::symbolic::shapes
