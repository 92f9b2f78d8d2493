// Writes the definition of one function. `functions.cpp` has its outline, `statements.cpp` the simple statements and
// `control_flow.cpp` the others.
#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "emit/code.hpp"
#include "emit/comments.hpp"
#include "emit/conversions.hpp"
#include "emit/emit.hpp"
#include "emit/expressions.hpp"
#include "emit/line_tracker.hpp"
#include "emit/scopes.hpp"
#include "emit/symbols.hpp"

namespace dy2cpp::emit {

/// `T`, or `const T&` if the variable is borrowed.
std::string declared_type(TypeTable& types, const ir::Variable& variable);
/// What comes before a function's name: its result type, and attributes that go with it.
std::string result_type(TypeTable& types, const ir::Function& function);

class FunctionWriter {
public:
    FunctionWriter(Symbols& symbols, Conversions& conversions, const ir::Function& function, const Options& options);

    /// The head of the definition, which serves as a declaration too.
    const std::string& signature() const { return signature_; }
    Lines definition();

private:
    using Statements = std::span<ir::Stmt* const>;

    std::string write_parameters(const std::vector<ir::Variable*>& parameters);
    std::string write_signature();
    void write_prologue();
    void write_body();
    Code write_kernel(const ir::Expr& kernel);

    const std::string& declare(const ir::Variable& variable, const ir::Expr* value = nullptr);
    std::string expression(const ir::Expr& node) { return expressions_.write(node, Fit::implicit).text; }
    /// Writes statements whose variables end with them.
    void write_scope(Statements statements);
    void write_statements(Statements statements);
    /// Writes the comments above the statement, and returns the one that is to follow it.
    std::string_view write_remarks(const ir::Stmt& statement, bool is_first);
    void write_statement(const ir::Stmt& statement, const ir::Stmt* previous);
    /// Writes `auto [a, b] = value;` if the statements start that way, and says how many of them that covers.
    std::size_t write_unpacking(Statements statements);
    /// Takes off the statements that only unpack `tuple`, and gives `auto [a, b]` for them; empty if there are none.
    std::string take_unpacking(const ir::Variable& tuple, Statements& statements);
    void write_evaluation(const ir::Expr& value);
    void write_declaration(const ir::Variable& variable, const ir::Expr& value);
    void write_assignment(const ir::Stmt& statement);
    void write_unbinding(const ir::Expr& place);
    void write_return(const ir::Expr& value);
    std::string raising(const ir::Stmt& statement);

    void write_branch(const ir::Stmt& branch);
    void write_loop(const ir::Stmt& loop);
    std::string take_loop_head(const ir::Stmt& loop, Statements& body);
    std::string take_loop_condition(const ir::Stmt& loop, Statements& body);
    void write_block(const ir::Stmt& block);
    void write_jump(const ir::Stmt& jump);
    void write_attempt(const ir::Stmt& attempt);
    void write_suspending_attempt(const ir::Stmt& attempt);
    void open_handler(const ir::Stmt& attempt, const std::string& store);

    Symbols& symbols_;
    TypeTable& types_;
    const ir::Function& function_;
    /// In a constructor, the statement that C++ has carried out already.
    const ir::Stmt* const allocation_;
    const Scopes scopes_;
    NameScope names_;
    NameScope labels_;
    ExpressionWriter expressions_;
    std::string signature_;
    LineTracker line_tracker_;
    StatementRemarks remarks_{function_.range};
    Lines out_;
    const ir::Stmt* innermost_loop_ = nullptr;
    bool is_in_kernel_ = false;
    std::unordered_map<const ir::Stmt*, std::string> end_labels_;
    std::unordered_map<const ir::Stmt*, std::string> turn_labels_;
};

}  // namespace dy2cpp::emit
