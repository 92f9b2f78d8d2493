// Each example is the body of `def f(c):`, and asks about the variable `x` at the line that ends in `#`.
#include "syntax/flow.hpp"

#include "parsing.hpp"
#include "transforms/pipeline.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

struct Example {
    std::string_view body;
    bool expected;
};

struct Question {
    explicit Question(std::string_view body) {
        std::string source = "def f(c):\n ";
        for (const char c : body) source += c == '\n' ? std::string("\n ") : std::string(1, c);
        module = parse_valid(source);
        transforms::lower(*module);
        line = module->source->line(module->source->comments.at(0));
        function = as<FunctionDef>(module->body.front());
        for (const Symbol* symbol : function->scope->symbols) {
            if (symbol->name == "x") x = symbol;
        }
        REQUIRE(x != nullptr);
    }

    std::unique_ptr<Module> module;
    int line = 0;
    const FunctionDef* function = nullptr;
    const Symbol* x = nullptr;
};

TEST_CASE("liveness after a statement") {
    const Example examples[] = {
        {"x = 1 #\nprint(x)", true},
        {"x = 1 #\nx, y = c\nprint(x)", false},
        {"x = 1 #\nif c: x = 2\nprint(x)", true},
        {"x = 1 #\nx += 1", true},
        {"x = 1 #\nx.y = 1", true},
        {"x = 1 #\ndel x", true},
        {"x = 1 #\nx: int\nprint(x)", true},
        {"x = 1 #\ng = lambda: x", true},
        {"x = 1 #\n[x for _ in c]", true},
        {"x = 1 #\n[x for x in c]", false},
        {"x = 1 #\nif c and (x := c()): print(x)", false},
        {"x = 1 #\nif c or (x := c()): print(x)", true},
        {"x = 1 #\nfor x in c: pass\nprint(x)", true},
        {"x = 1 #\nwhile True:\n x = c()\n if x: break\nprint(x)", false},
        {"for _ in c:\n print(x)\n x = 1 #", true},
        {"for _ in c:\n print(x)\n x = 1 #\n break", false},
        {"for _ in c:\n x = 1 #\n return 0\nprint(x)", false},
        {"x = 1 #\ntry: x = c()\nexcept E: print(x)", true},
        {"x = 1 #\ntry: x = c()\nexcept E: x = 2\nprint(x)", false},
        {"try:\n x = 1 #\n return 0\nfinally: print(x)", true},
        {"while c:\n try: break\n finally:\n  x = 1 #\n x = 2\nprint(x)", true},
        {"x = 1 #\nwith c: x = c()\nprint(x)", true},
    };
    for (const Example& example : examples) {
        CAPTURE(example.body);
        const Question question(example.body);
        const Stmt& statement = find_node<Assign>(*question.module, question.line);
        CHECK(Liveness(question.function->body).is_live_after(statement, *question.x) == example.expected);
    }
}

TEST_CASE("liveness at the head of a loop or of handlers") {
    const Example examples[] = {
        {"x = 1\nwhile x: #\n x = c()", true},
        {"while x := c(): #\n print(x)", false},
        {"for x in c: #\n print(x)", false},
        {"x = c\nfor _ in x: #\n pass", false},
        {"try: #\n x = c()\nexcept E: pass\nelse: print(x)", false},
        {"try: #\n x = c()\nexcept E: pass\nfinally: print(x)", true},
    };
    for (const Example& example : examples) {
        CAPTURE(example.body);
        const Question question(example.body);
        const Stmt& statement = find_node<Stmt>(*question.module, question.line);
        CHECK(Liveness(question.function->body).is_live_at_head(statement, *question.x) == example.expected);
    }
}

TEST_CASE("whether a captured variable may change") {
    const Example examples[] = {
        {"x = 1\nx = 2\ng = lambda: x #", false},
        {"x = 1\ng = lambda: x #\nx = 2", true},
        {"x = 1\ng = lambda: x #\ndel x", true},
        {"x = lambda: x #", true},
        {"x = 1\nif c: return lambda: x #\nx = 2", false},
        {"for x in c: c(lambda: x) #", true},
        {"x = 1\nfor _ in c: c(lambda: x) #", false},
        {"x = 1\ndef g():\n return lambda: x #\nx = 2", true},
        {"x = 1\ndef g():\n nonlocal x\n x = 2\nh = lambda: x #", true},
        {"[(x := y, lambda: x) for y in c] #", true},
        {"try: c()\nexcept E as x: return lambda: x #", true},
        {"def x(): x() #", false},
        {"while c:\n def x(): x() #", true},
        {"x = 1\ndef x(): x() #", true},
    };
    for (const Example& example : examples) {
        CAPTURE(example.body);
        const Question question(example.body);
        const Node& closure = find_node<Node>(*question.module, question.line, [](const Node& node) {
            return node.kind == Kind::Lambda || node.kind == Kind::FunctionDef;
        });
        CHECK(may_change_after(*question.x, closure) == example.expected);
    }
}

}  // namespace
}  // namespace dy2cpp::syntax
