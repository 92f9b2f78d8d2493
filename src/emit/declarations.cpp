#include "emit/declarations.hpp"

#include "emit/comments.hpp"
#include "emit/expressions.hpp"
#include "ir/queries.hpp"

namespace dy2cpp::emit {

using namespace ir;

void define_global(Symbols& symbols, Conversions& conversions, const Global& global, Lines& out) {
    if (!is_one_valued(*global.type)) {
        const Remarks remarks = remarks_on_definition(global.range);
        if (!remarks.above.empty()) out.separate();
        for (const std::string_view text : remarks.above) out.remark(text);
        const std::size_t first_line = out.size();
        const std::string declaration = symbols.types.spell(*global.type) + " " + symbols.name(global);
        if (global.constant != nullptr) {
            ExpressionWriter writer(symbols, conversions, nullptr, {});
            const std::string value = writer.write(*global.constant, Fit::implicit).text;
            out.add(is_trivial(*global.type)
                        ? "constexpr " + declaration + " = " + value + ";"
                        : "DY_MODULE_VARIABLE const " + declaration + " = dy::constant_text(" + value + ");");
        } else {
            const bool has_constructor = symbols.needs_initialization() && !is_trivial(*global.type);
            out.add((has_constructor ? "DY_MODULE_VARIABLE " : "static ") + declaration + ";");
        }
        if (!remarks.beside.empty()) out.remark_on(first_line, remarks.beside);
    }
    if (global.needs_flag) out.add("static bool " + symbols.flag(global) + " = false;");
}

std::string accessor_signature(Symbols& symbols, const Global& global) {
    return "static inline " + symbols.types.spell(*global.type) + "& " + symbols.name(global) + "()";
}

void define_accessor(Symbols& symbols, const Global& global, Lines& out) {
    const std::string state = NameScope(&symbols.data_names()).claim("state");
    std::string value = symbols.qualified_name(*global.initializer) + "()";
    if (global.is_immortal) {
        value = "dy::immortal(" + value + ")";
        symbols.headers.insert("dy/immortal.hpp");
    }
    out.separate();
    out.open(accessor_signature(symbols, global));
    out.add("static " + symbols.types.spell(*global.type) + " " + state + " = " + value + ";");
    out.add("return " + state + ";");
    out.close();
}

void define_initializer(Symbols& symbols, const Program& program, Lines& out) {
    const std::string& top_level = symbols.name(*program.top_level);
    if (symbols.initializer() == top_level) return;
    std::vector<std::string> constants;
    for (const Global* global : program.globals) {
        if (global->is_immortal && global->initializer == nullptr) constants.push_back(symbols.name(*global));
    }
    symbols.headers.insert("dy/immortal.hpp");
    out.separate();
    out.open("static void " + symbols.initializer() + "()");
    out.add(top_level + "();");
    out.add("dy::make_immortal(" + join(constants) + ");");
    out.close();
}

}  // namespace dy2cpp::emit
