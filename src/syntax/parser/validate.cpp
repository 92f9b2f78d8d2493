// Checks that statements and expressions stand where they may: `return` in a function, `await` in an async one,
// `break` in a loop, future imports at the top.
#include "syntax/parser/validate.hpp"

#include <algorithm>
#include <utility>

#include "syntax/dispatch.hpp"
#include "syntax/parser/error.hpp"
#include "syntax/parser/limits.hpp"
#include "syntax/walk.hpp"

namespace dy2cpp::syntax {
namespace {

using namespace ast;

bool is_future_import(const ImportFrom* node) {
    return node != nullptr && node->level == 0 && node->module == "__future__";
}

void check_future_feature(const Alias& feature) {
    const auto known = {"nested_scopes",  "generators",       "division",       "absolute_import", "with_statement",
                        "print_function", "unicode_literals", "generator_stop", "annotations"};
    if (std::find(known.begin(), known.end(), feature.name) == known.end()) {
        fail(feature.range, in_quotes(feature.name) + " is not a supported feature of __future__");
    }
}

/// A body of code that runs in a frame of its own.
struct Frame {
    enum class Form : std::uint8_t { module, class_body, function, async_function, comprehension };

    Form form;
    bool has_await = false;
    bool has_yield = false;
    const Return* returned_value = nullptr;
};

struct Context {
    Frame* frame;
    bool in_loop = false;
    bool break_leaves_star_handler = false;
    bool in_star_handler = false;
    /// Loops and handlers around this point, counted as CPython does for its limit.
    int blocks = 0;
    /// What to call the place, if it is one where `yield`, `await` and `:=` are not allowed.
    std::string_view restricted = {};
};

class Validator {
public:
    void run(const Block& body) {
        std::size_t next = docstring(body) ? 1 : 0;
        for (; next < body.size() && is_future_import(as<ImportFrom>(body[next])); ++next) {
            for (const Alias& feature : as<ImportFrom>(body[next])->aliases) {
                check_future_feature(feature);
                annotations_are_text_ |= feature.name == "annotations";
            }
        }
        for (; next < body.size(); ++next) visit(body[next]);
    }

private:
    void visit(Node* node) {
        if (node == nullptr) return;
        if (++depth_ > limits::tree_depth) fail(node->range, "this code is nested too deeply", "split it up");
        dispatch(*node, [this](auto& concrete) { check(concrete); });
        --depth_;
    }

    template <class T>
    void visit(const std::vector<T*>& nodes) {
        for (Node* node : nodes) visit(node);
    }

    template <class Nodes>
    void visit_in(Context context, const Nodes& nodes) {
        std::swap(context_, context);
        visit(nodes);
        context_ = context;
    }

    Context restricted_to(std::string_view place) const {
        Context context = context_;
        if (!place.empty()) context.restricted = place;
        return context;
    }

    Context inside_blocks(int count, const Node& owner) const {
        Context context = context_;
        context.blocks += count;
        if (context.blocks > limits::nested_blocks) fail(owner.range, "too many loops and handlers are nested here");
        return context;
    }

    void require_unrestricted(const Node& node, std::string_view what) const {
        if (context_.restricted.empty()) return;
        fail(node.range, in_quotes(what) + " cannot be used in " + std::string(context_.restricted));
    }

    void require_async(const Node& node, const std::string& what) const {
        if (context_.frame->form != Frame::Form::async_function)
            fail(node.range, what + " is outside an async function");
    }

    void check(Node& node) { visit_children(node, children_); }

    // ------------------------------------------------------------------------------------------------- definitions

    void check(FunctionDef& node) {
        visit(node.decorators);
        const Context annotations = restricted_to(annotations_are_text_          ? "an annotation"
                                                  : node.type_parameters.empty() ? ""
                                                                                 : "the signature of a generic");
        check_bounds(node.type_parameters);
        for (const Parameter& parameter : node.parameters) {
            visit(parameter.default_value);
            visit_in(annotations, parameter.annotation);
        }
        visit_in(annotations, node.returns);
        Frame frame{node.is_async ? Frame::Form::async_function : Frame::Form::function};
        visit_in({&frame}, node.body);
        if (node.is_async && frame.has_yield && frame.returned_value != nullptr) {
            fail(frame.returned_value->range, "an async generator cannot return a value");
        }
    }

    void check(Lambda& node) {
        for (const Parameter& parameter : node.parameters) visit(parameter.default_value);
        Frame frame{Frame::Form::function};
        visit_in({&frame}, node.body);
    }

    void check(ClassDef& node) {
        visit(node.decorators);
        check_bounds(node.type_parameters);
        const Context bases = restricted_to(node.type_parameters.empty() ? "" : "the bases of a generic");
        visit_in(bases, node.bases);
        for (const Keyword& keyword : node.keywords) {
            reject_debug_constant(keyword.name, keyword.value->range);
            visit_in(bases, keyword.value);
        }
        Frame frame{Frame::Form::class_body};
        visit_in({&frame}, node.body);
    }

    void check(TypeAlias& node) {
        check_bounds(node.type_parameters);
        visit_in(restricted_to("a type alias"), node.value);
    }

    void check_bounds(const std::vector<TypeParameter>& parameters) {
        for (const TypeParameter& parameter : parameters) visit_in(restricted_to("a type's bound"), parameter.bound);
    }

    void check(AnnotatedAssign& node) {
        visit(node.target);
        visit_in(restricted_to(annotations_are_text_ ? "an annotation" : ""), node.annotation);
        visit(node.value);
    }

    void check(ImportFrom& node) {
        if (is_future_import(&node)) fail(node.range, "an import from __future__ must come before all other code");
        if (node.aliases.front().target == nullptr && context_.frame->form != Frame::Form::module) {
            fail(node.range, "'import *' is allowed only at the top level of a module");
        }
    }

    // ------------------------------------------------------------------------------------------------ control flow

    void check(While& node) {
        visit(node.condition);
        check_loop(node, node.body, node.orelse);
    }

    void check(For& node) {
        if (node.is_async) require_async(node, "'async for'");
        visit(node.iterable);
        visit(node.target);
        check_loop(node, node.body, node.orelse);
    }

    void check_loop(const Stmt& loop, const Block& body, const Block& orelse) {
        Context inside = inside_blocks(1, loop);
        inside.in_loop = true;
        inside.break_leaves_star_handler = false;
        visit_in(inside, body);
        visit(orelse);
    }

    void check(With& node) {
        if (node.is_async) require_async(node, "'async with'");
        for (const With::Item& item : node.items) {
            visit(item.manager);
            visit(item.target);
        }
        visit_in(inside_blocks(static_cast<int>(node.items.size()), node), node.body);
    }

    void check(Try& node) {
        const int for_finally = node.finally.empty() ? 0 : 1;
        visit_in(inside_blocks(for_finally + (node.handlers.empty() ? 0 : 1), node), node.body);
        for (const Try::Handler& handler : node.handlers) {
            visit(handler.type);
            Context inside = inside_blocks(for_finally + 2, node);
            if (node.is_star) inside.in_star_handler = inside.break_leaves_star_handler = true;
            visit_in(inside, handler.body);
        }
        visit_in(inside_blocks(for_finally, node), node.orelse);
        visit_in(inside_blocks(for_finally, node), node.finally);
    }

    void check(Match& node) {
        visit_children(node, children_);
        validate_patterns(node);
    }

    void check(Break& node) { check_jump(node, "'break'"); }
    void check(Continue& node) { check_jump(node, "'continue'"); }

    void check_jump(const Stmt& node, const std::string& what) const {
        if (context_.break_leaves_star_handler) fail(node.range, what + " cannot leave an 'except*' block");
        if (!context_.in_loop) fail(node.range, what + " is outside a loop");
    }

    void check(Return& node) {
        if (context_.frame->form < Frame::Form::function) fail(node.range, "'return' is outside a function");
        if (context_.in_star_handler) fail(node.range, "'return' cannot leave an 'except*' block");
        if (node.value != nullptr && context_.frame->returned_value == nullptr) context_.frame->returned_value = &node;
        visit(node.value);
    }

    // ------------------------------------------------------------------------------------------------- expressions

    void check(Call& node) {
        for (const Keyword& keyword : node.keywords) reject_debug_constant(keyword.name, keyword.value->range);
        visit_children(node, children_);
    }

    void check(Walrus& node) {
        require_unrestricted(node, ":=");
        visit(node.value);
    }

    void check(Yield& node) { check_yield(node, node.value); }

    void check(YieldFrom& node) {
        if (context_.frame->form == Frame::Form::async_function) {
            fail(node.range, "'yield from' cannot be used in an async function");
        }
        check_yield(node, node.value);
    }

    void check_yield(const Expr& node, Expr* value) {
        require_unrestricted(node, "yield");
        if (context_.frame->form == Frame::Form::comprehension) {
            fail(node.range, "'yield' cannot be used in a comprehension or a generator expression");
        }
        if (context_.frame->form < Frame::Form::function) fail(node.range, "'yield' is outside a function");
        context_.frame->has_yield = true;
        visit(value);
    }

    void check(Await& node) {
        note_await(node, "'await'");
        visit(node.value);
    }

    /// A comprehension that awaits is itself awaited.
    void note_await(const Node& node, const std::string& what) {
        require_unrestricted(node, "await");
        if (context_.frame->form != Frame::Form::comprehension) return require_async(node, what);
        context_.frame->has_await = true;
    }

    void check(Comprehension& node) {
        Frame frame{Frame::Form::comprehension};
        const Context inside{&frame};
        for (const Comprehension::Clause& clause : node.clauses) {
            if (clause.is_async) frame.has_await = true;
            visit_in(&clause == &node.clauses.front() ? context_ : inside, clause.iterable);
            visit_in(inside, clause.target);
            visit_in(inside, clause.conditions);
        }
        visit_in(inside, node.key);
        visit_in(inside, node.value);
        if (frame.has_await && node.result != Comprehension::Result::generator) {
            note_await(node, "this asynchronous comprehension");
        }
    }

    Frame module_frame_{Frame::Form::module};
    Context context_{&module_frame_};
    const ChildVisitor children_ = for_each_node([this](Node& child) { visit(&child); });
    std::size_t depth_ = 0;
    bool annotations_are_text_ = false;
};

}  // namespace

void validate(const Block& module_body) { Validator().run(module_body); }

void reject_debug_constant(std::string_view name, SourceRange range) {
    if (name == "__debug__") fail(range, "__debug__ is a constant, and cannot be assigned or deleted");
}

}  // namespace dy2cpp::syntax
