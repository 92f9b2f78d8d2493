// Suggestions for misspelt names: `hieght` -> `height`.
#include <algorithm>
#include <cctype>

#include "diagnostics/diagnostic.hpp"

namespace dy2cpp {
namespace {

// A wrong case is the likeliest slip, so it costs less than any other.
constexpr std::size_t case_cost = 1;
constexpr std::size_t edit_cost = 4;
constexpr std::size_t longest_name = 100;

std::size_t replacement_cost(unsigned char a, unsigned char b) {
    if (a == b) return 0;
    return std::tolower(a) == std::tolower(b) ? case_cost : edit_cost;
}

/// Edit distance in which swapping two neighbours is one edit.
std::size_t distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = (i + j) * edit_cost;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + edit_cost, cost[i][j - 1] + edit_cost,
                                   cost[i - 1][j - 1] + replacement_cost(a[i - 1], b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + edit_cost);
            }
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string> closest_name(std::string_view name, const std::vector<std::string>& candidates) {
    std::optional<std::string> best;
    std::size_t best_distance = 0;
    for (const std::string& candidate : candidates) {
        const std::size_t length = std::max(name.size(), candidate.size());
        if (candidate == name || length > longest_name) continue;
        const std::size_t found = distance(name, candidate);
        if (found * 3 > length * edit_cost) continue;  // more than a third of it differs
        // Ties go by spelling, so that the answer does not depend on the order of the candidates.
        if (!best || found < best_distance || (found == best_distance && candidate < *best)) {
            best = candidate;
            best_distance = found;
        }
    }
    return best;
}

}  // namespace dy2cpp
