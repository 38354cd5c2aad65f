#include "cook/lua/compiler.hpp"

#include "cook/lua/program.hpp"

namespace romp::cook {
namespace {

constexpr std::string_view linked_start = R"(// Compiled from Lua by Romp.
#include "lua/lua.hpp"

// A script is free to do all of these.
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-label"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Winfinite-recursion"

namespace romp::compiled {
namespace {

using namespace std::string_view_literals;
using namespace lua::literals;
)";

} // namespace

Translation translate(const ScriptKey& key, const ScriptSet& scripts) {
    try {
        return lua::Program(key, scripts).translate();
    } catch (const Failure& failure) {
        return {.title = key.title(), .mistakes = {failure.error()}};
    }
}

std::string link(std::span<const Translation> translations) {
    std::string text(linked_start);
    std::string entries;
    for (int number = 0; const Translation& each : translations) {
        const std::string title = lua::cpp_literal(each.title);
        text +=
            fmt::format("\n// {0}\nnamespace script_{1} {{\n\n{2}\n}} // namespace script_{1}\n",
                        title, ++number, each.cpp);
        entries += fmt::format("    {{{}, script_{}::start}},\n", title, number);
    }
    return text + fmt::format(
                      "\nconstexpr std::array<console::CompiledScript, {}> scripts{{{{\n{}}}}};\n\n"
                      "}} // namespace\n}} // namespace romp::compiled\n\n"
                      "std::span<const romp::console::CompiledScript> "
                      "romp::console::compiled_scripts() {{\n    return compiled::scripts;\n}}\n",
                      translations.size(), entries);
}

} // namespace romp::cook
