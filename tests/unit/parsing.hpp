// Shared by the tests of the front end.
#pragma once

#include <doctest/doctest.h>

#include <ostream>

#include "syntax/parse.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::syntax {

inline std::unique_ptr<ast::Module> parse_valid(std::string_view source) {
    Diagnostics diagnostics;
    auto module = parse("test.py", source, false, diagnostics);
    if (!diagnostics.empty()) FAIL(diagnostics.front().message);
    return module;
}

/// The first node of class T that starts on `line` and passes `test`.
template <class T, class Test>
const T& find_node(const ast::Module& module, int line, Test test) {
    const T* found = nullptr;
    for (const ast::Stmt* statement : module.body) {
        ast::walk(*statement, [&](const ast::Node& node) {
            const auto* candidate = dynamic_cast<const T*>(&node);
            if (found == nullptr && candidate != nullptr && node.range.line() == line && test(*candidate)) {
                found = candidate;
            }
            return true;
        });
    }
    REQUIRE(found != nullptr);
    return *found;
}

template <class T>
const T& find_node(const ast::Module& module, int line) {
    return find_node<T>(module, line, [](const T&) { return true; });
}

inline ast::Symbol& symbol_at(const ast::Module& module, int line, std::string_view id) {
    return *find_node<ast::Name>(module, line, [&](const ast::Name& name) { return name.id == id; }).symbol;
}

inline std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i) result += text;
    return result;
}

}  // namespace dy2cpp::syntax
