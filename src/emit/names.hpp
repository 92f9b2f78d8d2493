// C++ identifiers that stay as close to the Python names as they can.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace dy2cpp::emit {

/// A legal identifier for any text: `new` is `new_`, `__init__` is `init`, `<lambda>` is `lambda`.
std::string identifier(std::string_view name);
/// `order_book` as `OrderBook`.
std::string camel_case(std::string_view name);
/// `OrderBook` as `order_book`.
std::string snake_case(std::string_view name);

/// Hands out distinct identifiers: `total`, then `total_2`.
class NameScope {
public:
    /// The names of `outer` are avoided too, so that none is hidden.
    explicit NameScope(const NameScope* outer = nullptr) : outer_(outer) {}

    std::string claim(std::string_view name, bool is_users = true);
    /// Keeps a name for the user's variables, wherever they turn out to be declared.
    void set_aside(std::string_view name) { set_aside_.insert(identifier(name)); }
    void reserve(const std::string& name) { taken_.insert(name); }
    /// Reserves the name of a field. A variable that wants it gets `name_`.
    void avoid(const std::string& name) { taken_.insert(*avoided_.insert(name).first); }
    bool is_taken(const std::string& name) const;

    /// `release(mark())` frees the names that were claimed in between, as at the end of a block.
    std::size_t mark() const { return claims_.size(); }
    void release(std::size_t mark);

private:
    struct Claim {
        std::string name;
        std::string base;
        int earlier_number;
    };

    const NameScope* outer_;
    std::unordered_set<std::string> taken_;
    std::unordered_set<std::string> set_aside_;
    std::unordered_set<std::string> avoided_;
    std::unordered_map<std::string, int> last_numbers_;
    std::vector<Claim> claims_;
};

}  // namespace dy2cpp::emit
