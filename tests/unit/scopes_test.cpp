#include "parsing.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

std::string free_names(const Scope* scope) {
    std::string names;
    for (const Symbol* symbol : scope->free) names += symbol->name + " ";
    return names;
}

TEST_CASE("closures capture through the scopes between") {
    const auto module = parse_valid(R"(def outer(a, b, c):
    def middle(x=b, y: c = 0):
        def inner():
            nonlocal a
            a = len(x)
    return [c for _ in b])");
    const Symbol& a = symbol_at(*module, 1, "a");
    CHECK(&symbol_at(*module, 5, "a") == &a);
    CHECK(a.bindings.size() == 2);
    CHECK(a.is_rebound_inside);
    CHECK_FALSE(symbol_at(*module, 1, "b").is_captured);
    CHECK_FALSE(symbol_at(*module, 1, "c").is_captured);
    CHECK(free_names(find_node<FunctionDef>(*module, 2).scope) == "a ");
    CHECK(free_names(find_node<FunctionDef>(*module, 3).scope) == "a x ");
    CHECK(free_names(find_node<Comprehension>(*module, 6).scope) == "c ");
    CHECK(symbol_at(*module, 5, "len").scope == module->scope);
    CHECK(symbol_at(*module, 5, "len").bindings.empty());
}

TEST_CASE("a class's names are hidden from the functions and comprehensions in it") {
    const auto module = parse_valid(R"(class C:
    n = m = 1
    def f(self): return n
    items = [m for _ in n]
    def g[T](self, x: n) -> T: return __class__)");
    const Scope* body = find_node<ClassDef>(*module, 1).scope;
    CHECK(symbol_at(*module, 3, "n").scope == module->scope);
    CHECK(symbol_at(*module, 4, "m").scope == module->scope);
    CHECK(symbol_at(*module, 4, "n").scope == body);
    CHECK(symbol_at(*module, 5, "n").scope == body);
    CHECK(symbol_at(*module, 5, "__class__").scope == body);
    CHECK(symbol_at(*module, 5, "T").scope->form == Scope::Form::type_parameters);
}

TEST_CASE("a walrus binds outside its comprehension") {
    const auto module = parse_valid("def f(xs):\n  [a := x for x in xs]\n  (b := x for x in xs)\n  yield");
    const Scope* function = find_node<FunctionDef>(*module, 1).scope;
    CHECK(function->is_generator);
    CHECK(symbol_at(*module, 2, "a").scope == function);
    CHECK_FALSE(symbol_at(*module, 2, "a").is_rebound_inside);
    CHECK(symbol_at(*module, 3, "b").is_rebound_inside);
    CHECK(&symbol_at(*module, 2, "x") != &symbol_at(*module, 3, "x"));
}

TEST_CASE("a global declaration hides the variables of enclosing functions") {
    const auto module = parse_valid("def f(a):\n  def g():\n    global a\n    return lambda: a\n  b: int");
    CHECK(symbol_at(*module, 4, "a").scope == module->scope);
    CHECK(symbol_at(*module, 5, "b").scope != module->scope);
    CHECK(symbol_at(*module, 5, "b").bindings.empty());
}

TEST_CASE("private names resolve by their mangled form") {
    const auto module = parse_valid("_C__a = __a = 1\nclass _C:\n  def f(self, __b): return __a, _C__b");
    CHECK(&symbol_at(*module, 3, "__a") == &symbol_at(*module, 1, "_C__a"));
    CHECK(&symbol_at(*module, 3, "__b") == &symbol_at(*module, 3, "_C__b"));
}

}  // namespace
}  // namespace dy2cpp::syntax
