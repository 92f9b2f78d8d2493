#include "optimize/guards/path_state.hpp"

namespace dy2cpp::optimize {
namespace {

constexpr std::size_t max_variables = 96;
constexpr int max_moments_searched = 256;

}  // namespace

const Moment* Moment::last_change(std::size_t first, std::size_t second) const {
    const Moment* moment = this;
    for (int step = 0; step < max_moments_searched && !moment->written[first] && !moment->written[second]; ++step)
        moment = moment->previous;
    return moment;
}

const Moment* History::start() { return &moments_.emplace_back(Moment{nullptr, Locations().set(), 0}); }

const Moment* History::after(const Moment* previous, const Locations& written) {
    return written.none() ? previous : &moments_.emplace_back(Moment{previous, written, previous->depth + 1});
}

const Moment* History::join(const Moment* left, const Moment* right) {
    Locations written;
    while (left != right) {
        const Moment*& later = left->depth > right->depth ? left : right;
        written |= later->written;
        later = later->previous;
    }
    return after(left, written);
}

symbolic::Value PathState::value_of(const ir::Variable* variable) const {
    for (const auto& [known, value] : variables) {
        if (known == variable) return value;
    }
    return {};
}

void PathState::assign(ir::Variable* variable, symbolic::Value value) {
    forget(variable);
    if (variables.size() == max_variables) variables.erase(variables.begin());
    variables.emplace_back(variable, value);
}

void PathState::forget(const ir::Variable* variable) {
    std::erase_if(variables, [&](const auto& entry) { return entry.first == variable; });
}

}  // namespace dy2cpp::optimize
