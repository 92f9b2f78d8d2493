// Shares the program out among its files.
//
//     <stem>.hpp            the exported functions, and the types that they lead to
//     <stem>.cpp            the user's other types, globals and functions, in the order of the Python
//     <stem>_support.hpp    the library's types and specialisations, and declarations of what they use in turn
#include "emit/emit.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "emit/comments.hpp"
#include "emit/declarations.hpp"
#include "emit/function_writer.hpp"
#include "emit/line_directives.hpp"
#include "emit/literals.hpp"
#include "emit/prototypes.hpp"
#include "emit/structs.hpp"
#include "emit/type_declarations.hpp"
#include "emit/value_structs.hpp"
#include "ir/queries.hpp"
#include "ir/walk.hpp"

namespace dy2cpp::emit {

using namespace ir;

namespace {

void add_section(Lines& out, const Lines& section) {
    if (section.empty()) return;
    out.separate();
    out.append(section);
}

void add_namespace(Lines& out, const std::string& name, std::initializer_list<const Lines*> sections) {
    if (std::ranges::all_of(sections, &Lines::empty)) return;
    out.separate();
    out.add(name.empty() ? "namespace {" : "namespace " + name + " {");
    for (const Lines* section : sections) add_section(out, *section);
    out.separate();
    out.add(name.empty() ? "}  // namespace" : "}  // namespace " + name);
}

void include(Lines& out, const std::set<std::string>& headers, const std::set<std::string>& except) {
    out.separate();
    for (const std::string& header : headers) {
        if (!except.contains(header)) out.add("#include <" + header + ">");
    }
}

/// An inherited method goes at the end of the class that it is specialised for, or the start if it constructs.
SourceRange place_in_source(const Function& function) {
    if (function.home == nullptr) return function.range;
    const SourceRange whole = function.home->range;
    const bool is_own =
        whole.file == function.range.file && whole.begin <= function.range.begin && function.range.begin < whole.end;
    return is_own ? function.range : SourceRange{whole.file, constructs(function) ? whole.begin : whole.end, whole.end};
}

class ProgramWriter {
public:
    ProgramWriter(const Program& program, const Options& options)
        : program_(program), options_(options), symbols_(program), conversions_(symbols_) {}

    Output write() {
        if (runs_top_level() && !program_.has_main)
            user_declarations_.add("static void " + symbols_.initializer() + "();");
        for (const Function* function : functions_in_order()) write_function(*function);
        write_globals();
        if (runs_top_level()) define_initializer(symbols_, program_, user_definitions_);
        define_runtime_hooks(symbols_, user_definitions_);
        write_interface();
        write_types();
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
    bool runs_top_level() const { return program_.has_main || symbols_.needs_initialization(); }

    /// The library first; then imported modules; then the main one, which ends in its top level.
    std::vector<const Function*> functions_in_order() const {
        std::vector<const Function*> functions(program_.functions.begin(), program_.functions.end());
        if (!runs_top_level()) std::erase(functions, program_.top_level);
        std::ranges::stable_sort(functions, {}, [&](const Function* function) {
            const SourceRange place = place_in_source(*function);
            const auto [is_users, path, position] = source_order(place);
            const bool is_main = place.file == program_.top_level->range.file;
            return std::tuple(!function->is_library, is_main, path, is_top_level(*function), position);
        });
        return functions;
    }

    void write_function(const Function& function) {
        FunctionWriter writer(symbols_, conversions_, function, options_);
        const bool is_value_method = symbols_.classes.is_value_method(function);
        const bool is_declared = (function.is_exported && !is_value_method) || function.home != nullptr;
        if (function.is_library) {
            library_declarations_.add(writer.signature() + ";");
        } else if (const auto early = called_early_.find(&function); early != called_early_.end() && !is_declared) {
            (early->second ? declarations_for_library_ : user_declarations_).add(writer.signature() + ";");
        }
        written_.insert(&function);
        for_each_expression(function.body, [&](const Expr& node) {
            if (node.op == Expr::Op::global && function.is_library) globals_for_library_.insert(node.global);
            if (node.op == Expr::Op::call && !written_.contains(node.function)) {
                called_early_[node.function] |= function.is_library;
            }
        });

        Lines& out = function.is_library ? library_definitions_ : user_definitions_;
        out.separate();
        const bool is_class_made = function.home != nullptr && function.range == function.home->range;
        if (!function.is_library && !is_top_level(function) && !is_class_made) {
            const Remarks remarks = remarks_on_definition(function.range);
            for (const std::string_view text : remarks.above) out.remark(text);
            if (!remarks.beside.empty()) out.remark(remarks.beside);
            if (!function.is_exported) out.comment(function.docstring);
        }
        out.append(writer.definition());
        if (is_value_method) define_value_method(symbols_, function, out);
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

    void write_interface() {
        interface_ = types_.declare(symbols_.classes.interface_types(), public_headers_);
        declare_exception_classes(symbols_, interface_);
        std::vector<const Function*> functions = functions_in_order();
        std::erase_if(functions, [&](const Function* one) {
            return !one->is_exported || one->home != nullptr || symbols_.classes.is_value_method(*one);
        });
        declare_functions(symbols_, functions, interface_);
    }

    /// Internal linkage lets a compiler treat member functions as it does static ones. A struct that the header
    /// names cannot have it, and then neither can the types of its fields.
    void write_types() {
        const bool can_be_unnamed = !types_.has_incomplete_types();
        const auto declare = [&](const std::vector<const Type*>& types, Lines& out) {
            const Lines declarations = types_.declare(types, symbols_.headers);
            can_be_unnamed ? add_namespace(out, "", {&declarations}) : add_section(out, declarations);
        };
        const std::vector<const Type*> all = symbols_.types.used();
        std::vector<const Type*> users = all;
        if (has_support()) std::erase_if(users, [](const Type* type) { return !is_user_type(*type); });
        declare(users, user_types_);
        declare(all, library_types_);
        define_exception_classes(symbols_, user_types_);
    }

    std::string support_name() const { return options_.stem + "_support.hpp"; }
    bool has_support() const { return !library_definitions_.empty() || !conversions_.definitions().empty(); }

    Lines start_file(bool is_header, const std::string& description) const {
        Lines out;
        out.add("// Generated by dy2cpp from " + comment_text(program_.name) + ".py. Do not edit.");
        if (!description.empty()) out.add("// " + description);
        if (is_header) out.add("#pragma once");
        out.separate();
        return out;
    }

    static Lines use_literals() {
        Lines out;
        out.add("using namespace dy::literals;");
        return out;
    }

    std::string header() const {
        const bool has_promise = !program_.has_main && !interface_.empty();
        Lines out = start_file(true, has_promise ? "Threads may call a function at once, on separate data, unless its "
                                                   "comment says that it is not thread-safe."
                                                 : "");
        include(out, public_headers_, {});
        out.separate();
        out.comment(program_.docstring);
        out.add("namespace " + symbols_.program_namespace() + " {");
        add_section(out, interface_);
        out.separate();
        out.add("}  // namespace " + symbols_.program_namespace());
        return out.text() + "\n";
    }

    std::string support() const {
        Lines out = start_file(true, "The parts of Python's library that it uses, specialised for its types.");
        Lines library;
        add_namespace(
            library, library_namespace,
            {&conversions_.declarations(), &library_declarations_, &conversions_.definitions(), &library_definitions_});
        const Lines literals = use_literals();
        add_namespace(out, symbols_.program_namespace(),
                      {&literals, &library_types_, &declarations_for_library_, &library});
        return out.text() + "\n";
    }

    /// The library works on the user's types, so the support header comes after them.
    std::string source() const {
        const std::string& name = symbols_.program_namespace();
        Lines out = start_file(false, "");
        out.add("#include \"" + options_.stem + ".hpp\"");
        include(out, symbols_.headers, public_headers_);
        if (has_support()) {
            add_namespace(out, name, {&user_types_});
            out.separate();
            out.add("#include \"" + support_name() + "\"");
            add_namespace(out, name, {&user_globals_, &user_declarations_, &user_definitions_});
        } else {
            const Lines literals = use_literals();
            add_namespace(out, name,
                          {&literals, &user_types_, &user_globals_, &user_declarations_, &user_definitions_});
        }
        if (program_.has_main) {
            out.separate();
            out.open("int main(int argc, char** argv)");
            out.add("return dy::run_main(argc, argv, " + symbols_.qualified_name(*program_.top_level) + ");");
            out.close();
        }
        return options_.line_directives ? resolve_line_markers(out.text(), options_.stem + ".cpp") : out.text() + "\n";
    }

    const Program& program_;
    const Options& options_;
    Symbols symbols_;
    Conversions conversions_;
    TypeDeclarer types_{symbols_};

    std::unordered_set<const Function*> written_;
    /// Functions that are called above their definition, and whether the library is among the callers.
    std::unordered_map<const Function*, bool> called_early_;
    std::unordered_set<const Global*> globals_for_library_;
    std::set<std::string> public_headers_{"dy/generated.hpp"};

    Lines interface_;
    Lines user_types_;
    Lines library_types_;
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
