// Shares the program out among its files.
//
//     <stem>.hpp            the user's types and the exported functions
//     <stem>_support.hpp    the library's types and specialisations, and declarations of what they use in turn
//     <stem>.cpp            the user's globals and functions, in the order of the Python
#include "emit/emit.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "emit/declarations.hpp"
#include "emit/function_writer.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

const std::string base_header = "dy/generated.hpp";

void add_section(Lines& out, const Lines& section) {
    out.separate();
    out.append(section);
}

class ProgramWriter {
public:
    ProgramWriter(const Program& program, const Options& options)
        : program_(program), options_(options), symbols_(program), conversions_(symbols_) {}

    Output write() {
        for (const Function* function : functions_in_order()) write_function(*function);
        write_exports();
        write_globals();
        define_key_functions(symbols_, user_definitions_);
        split_types();
        symbols_.headers.insert("dy/allowed_warnings.hpp");
        symbols_.headers.insert(options_.extra_headers.begin(), options_.extra_headers.end());

        Output output;
        output.files.push_back({options_.stem + ".hpp", header()});
        if (has_support()) output.files.push_back({support_name(), support()});
        output.files.push_back({options_.stem + ".cpp", source()});
        std::set<std::string> headers = public_headers_;
        headers.insert(symbols_.headers.begin(), symbols_.headers.end());
        headers.insert("dy/core.hpp");
        output.headers.assign(headers.begin(), headers.end());
        return output;
    }

private:
    bool has_exports() const {
        return std::any_of(program_.functions.begin(), program_.functions.end(),
                           [](const Function* function) { return function->is_exported; });
    }

    /// The library first; then imported modules; then the main one, which ends in its top level.
    std::vector<const Function*> functions_in_order() const {
        std::vector<const Function*> functions(program_.functions.begin(), program_.functions.end());
        if (!program_.has_main && !symbols_.needs_initialization()) std::erase(functions, program_.top_level);
        const auto key = [&](const Function* function) {
            const bool is_main = program_.top_level != nullptr && function->module == program_.top_level->module;
            return std::tuple(!function->is_library, is_main, std::string_view(function->module),
                              is_top_level(*function), function->range.begin);
        };
        std::stable_sort(functions.begin(), functions.end(),
                         [&](const Function* left, const Function* right) { return key(left) < key(right); });
        return functions;
    }

    void write_function(const Function& function) {
        FunctionWriter writer(symbols_, conversions_, function, options_.track_lines);
        const bool is_public = symbols_.is_public(function);
        if (function.is_library) {
            library_declarations_.add(writer.signature() + ";");
        } else if (const auto early = called_early_.find(&function); early != called_early_.end() && !is_public) {
            (early->second ? declarations_for_library_ : user_declarations_).add(writer.signature() + ";");
        }
        written_.insert(&function);
        if (is_public && symbols_.needs_initialization()) called_early_.try_emplace(program_.top_level, false);
        for_each_expression(function.body, [&](const Expr& node) {
            if (node.op == Expr::Op::global && function.is_library) globals_for_library_.insert(node.global);
            if (node.op == Expr::Op::call && !written_.contains(node.function)) {
                called_early_[node.function] |= function.is_library;
            }
        });

        Lines& out = function.is_library ? library_definitions_ : user_definitions_;
        out.separate();
        if (!function.is_library && !symbols_.is_public(function) && &function != program_.top_level)
            out.comment(function.docstring);
        if (&function == program_.top_level && !program_.has_main && !has_exports()) out.add("[[maybe_unused]]");
        out.append(writer.definition());
    }

    void write_exports() {
        std::set<std::string> identities;
        for (const Function* function : functions_in_order()) {
            if (!function->is_exported) continue;
            Export exported = export_function(symbols_, *function);
            // Signatures that differ only in Python, as float and float64 do, cannot be overloads.
            if (!identities.insert(exported.identity).second) {
                symbols_.rename_export(*function);
                exported = export_function(symbols_, *function);
            }
            exports_.separate();
            exports_.comment(function->docstring);
            exports_.add(exported.signature + ";");
            add_section(user_definitions_, exported.wrapper);
        }
    }

    void write_globals() {
        for (const Global* global : program_.globals) {
            if (global->initializer != nullptr) {
                library_declarations_.add(accessor_signature(symbols_, *global) + ";");
                define_accessor(symbols_, *global, library_definitions_);
            } else {
                Lines& out = globals_for_library_.contains(global) ? declarations_for_library_ : user_globals_;
                define_global(symbols_, conversions_, *global, out);
            }
        }
    }

    void make_public(const Type* type) {
        if (!public_set_.insert(type).second) return;
        for (const Type* argument : type->arguments) make_public(argument);
        if (type->kind != Type::Kind::object) return;
        for (const Slot& field : type->layout->fields) make_public(field.type);
    }

    void split_types() {
        for (const Type* type : symbols_.types.used()) {
            if (is_user_type(*type)) make_public(type);
        }
        for (const Function* function : program_.functions) {
            if (!function->is_exported) continue;
            make_public(function->result);
            for (const Variable* parameter : function->parameters) make_public(parameter->type);
        }
        std::vector<const Type*> public_types;
        std::vector<const Type*> private_types;
        for (const Type* type : symbols_.types.used()) {
            const bool is_public = public_set_.contains(type);
            (is_public ? public_types : private_types).push_back(type);
            if (!type->header.empty()) (is_public ? public_headers_ : symbols_.headers).insert(type->header);
        }
        declare_types(symbols_, public_types, public_types_);
        define_exception_classes(symbols_, public_types_);
        declare_types(symbols_, private_types, private_types_);
    }

    std::string support_name() const { return options_.stem + "_support.hpp"; }
    bool has_support() const { return !library_definitions_.empty() || !conversions_.definitions().empty(); }

    Lines start_file(bool is_header, const std::string& description) const {
        Lines out;
        out.add("// Generated by dy2cpp from " + identifier(program_.name) + ".py. Do not edit.");
        if (!description.empty()) out.add("// " + description);
        if (is_header) out.add("#pragma once");
        out.separate();
        return out;
    }

    static void include(Lines& out, const std::set<std::string>& headers, const std::set<std::string>& except) {
        out.separate();
        for (const std::string& header : headers) {
            if (!except.contains(header)) out.add("#include <" + header + ">");
        }
    }

    static void add_namespace(Lines& out, const std::string& name, std::initializer_list<const Lines*> sections) {
        out.separate();
        out.add("namespace " + name + " {");
        for (const Lines* section : sections) add_section(out, *section);
        out.separate();
        out.add("}  // namespace " + name);
    }

    /// What the first file that holds code starts its namespace with.
    Lines preamble() const {
        Lines out;
        out.add("using namespace dy::literals;");
        add_section(out, private_types_);
        return out;
    }

    std::string header() const {
        Lines out = start_file(true, "");
        include(out, public_headers_, {});
        out.separate();
        out.comment(program_.docstring);
        out.add("namespace " + symbols_.program_namespace() + " {");
        add_section(out, public_types_);
        add_section(out, exports_);
        out.separate();
        out.add("}  // namespace " + symbols_.program_namespace());
        return out.text() + "\n";
    }

    std::string support() const {
        Lines out = start_file(true, "The parts of Python's library that it uses, specialised for its types.");
        out.add("#include \"" + options_.stem + ".hpp\"");
        include(out, symbols_.headers, public_headers_);
        Lines library;
        add_namespace(
            library, library_namespace,
            {&conversions_.declarations(), &library_declarations_, &conversions_.definitions(), &library_definitions_});
        const Lines start = preamble();
        add_namespace(out, symbols_.program_namespace(), {&start, &declarations_for_library_, &library});
        return out.text() + "\n";
    }

    std::string source() const {
        Lines out = start_file(false, "");
        out.add("#include \"" + options_.stem + ".hpp\"");
        if (has_support()) {
            out.add("#include \"" + support_name() + "\"");
        } else {
            include(out, symbols_.headers, public_headers_);
        }
        const Lines start = has_support() ? Lines() : preamble();
        add_namespace(out, symbols_.program_namespace(),
                      {&start, &user_globals_, &user_declarations_, &user_definitions_});
        if (program_.has_main) {
            out.separate();
            out.open("int main(int argc, char** argv)");
            out.add("return dy::run_main(argc, argv, " + symbols_.program_namespace() +
                    "::" + symbols_.name(*program_.top_level) + ");");
            out.close();
        }
        return out.text() + "\n";
    }

    const Program& program_;
    const Options& options_;
    Symbols symbols_;
    Conversions conversions_;

    std::unordered_set<const Function*> written_;
    /// Functions that are called above their definition, and whether the library is among the callers.
    std::unordered_map<const Function*, bool> called_early_;
    std::unordered_set<const Global*> globals_for_library_;
    std::unordered_set<const Type*> public_set_;
    std::set<std::string> public_headers_{base_header};

    Lines public_types_;
    Lines exports_;
    Lines private_types_;
    Lines declarations_for_library_;
    Lines library_declarations_;
    Lines library_definitions_;
    Lines user_globals_;
    Lines user_declarations_;
    Lines user_definitions_;
};

}  // namespace

Output generate(const Program& program, const Options& options) { return ProgramWriter(program, options).write(); }

}  // namespace dy2cpp::emit
