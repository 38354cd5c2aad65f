#include "script/cpp_header.hpp"

#include "base/text.hpp"

#include <map>

namespace romp {
namespace {

constexpr std::size_t widest_cpp_line = 100;

constexpr std::string_view cpp_keywords =
    " and asm auto bool break case catch char class concept const continue default delete do "
    "double "
    "else enum explicit export extern false float for friend goto if inline int linux long mutable "
    "namespace new not operator or private protected public register requires return short signed "
    "site sizeof static struct switch template this throw true try typedef union unix unsigned "
    "using "
    "virtual void volatile while xor ";

enum class CppTarget : bool { pc, console };

constexpr std::string_view cpp_header_start =
    R"(// clang-format off
#pragma once

#include <romp/function.hpp>

namespace romp::inline v1 {
)";

/// Words, in lines that each start with `indent`.
std::string wrapped(std::string line, const std::vector<std::string>& words,
                    std::string_view indent) {
    std::string text;
    for (const std::string& word : words) {
        if (line.size() + 1 + word.size() > widest_cpp_line) {
            text += std::exchange(line, std::string(indent) + word) + '\n';
        } else {
            line += (line.ends_with('(') || line.ends_with('{') ? "" : " ") + word;
        }
    }
    return text + line + '\n';
}

std::string cpp_comment(std::string_view doc) {
    return wrapped("///", std::views::split(doc, ' ') | std::ranges::to<std::vector<std::string>>(),
                   "/// ");
}

/// `items` with commas between, between `start` and `end`.
std::string cpp_list(std::string start, std::vector<std::string> items, std::string_view end) {
    for (std::string& item : items) {
        item += &item == &items.back() ? end : ",";
    }
    return wrapped(items.empty() ? start + std::string(end) : std::move(start), items, "        ");
}

/// Ids, tables, functions and values can be nil as they are.
std::string cpp_type_of(const Pin& pin) {
    using enum ValueType;
    constexpr auto names =
        std::to_array<std::string_view>({"Value", "bool", "Number", "Whole", "Text", "Vec", "Thing",
                                         "Things", "Joint", "Table", "Function"});
    static_assert(names.size() == std::to_underlying(function) + 1);
    const std::string_view name = names.at(std::to_underlying(pin.type));
    const bool can_be_nil =
        pin.type == any || pin.type == thing || pin.type == joint || pin.type == function;
    return pin.optional && !can_be_nil ? fmt::format("std::optional<{}>", name) : std::string(name);
}

std::string cpp_parameter(Pin pin) {
    pin.type = pin.type == ValueType::things ? ValueType::table : pin.type;
    const std::string type = cpp_type_of(pin);
    const bool is_big = type == "Value" || type == "Function" || type.contains("Table");
    return fmt::format("{} {}",
                       pin.repeats ? "std::initializer_list<Value>"
                       : is_big    ? "const " + type + "&"
                                   : type,
                       cpp_name_of(pin.name));
}

/// Its script would be held up until it is over, so C++ says what to do then.
bool holds_up_its_caller(const Operation& operation) {
    return operation.name == "wait" || operation.doc.starts_with("Waits");
}

/// Calling it is an error at that line.
std::string cpp_missing_function(const std::string& name) {
    return fmt::format("\nvoid {}(auto&&...) = delete;\n", name);
}

std::string cpp_function(const Operation& operation, const std::string& name, CppTarget target) {
    const bool waits = holds_up_its_caller(operation);
    std::vector<std::string> parameters;
    std::vector<std::string> arguments(waits ? 1 : 0, "then");
    std::string more;
    for (const auto& [index, pin] : std::views::enumerate(operation.inputs)) {
        const bool has_default =
            !waits &&
            std::ranges::all_of(operation.inputs | std::views::drop(index), &Pin::optional);
        parameters.push_back(cpp_parameter(pin) + (has_default ? " = {}" : ""));
        if (pin.repeats) {
            more = ", " + cpp_name_of(pin.name);
        } else {
            arguments.push_back(cpp_name_of(pin.name));
        }
    }
    if (waits) {
        parameters.emplace_back("const Function& then");
    }

    const std::vector<Pin> outputs = waits ? std::vector<Pin>() : operation.outputs;
    std::string text = "\n";
    std::string result = outputs.empty() ? "void" : cpp_type_of(outputs.front());
    std::vector<std::string> readings;
    readings.reserve(outputs.size());
    for (const Pin& pin : outputs) {
        readings.push_back(fmt::format("given[{}].as<{}>()", readings.size(), cpp_type_of(pin)));
    }
    if (outputs.size() > 1) {
        result = name + "_result";
        text += "struct " + result + " {\n";
        for (const Pin& pin : outputs) {
            text += fmt::format("    {} {};\n", cpp_type_of(pin), cpp_name_of(pin.name));
        }
        text += "};\n";
    }
    if (target == CppTarget::console) {
        return text + (operation.console_note.empty() ? "" : cpp_comment(operation.console_note)) +
               cpp_list(fmt::format("{} {}(", result, name), parameters, ");");
    }
    parameters.emplace_back("Site site = Site::here()");
    text += cpp_comment(operation.doc +
                        (waits ? " This returns at once, and calls `then` afterwards." : ""));
    text += cpp_list(fmt::format("inline {} {}(", result, name), parameters, ") {");
    text += cpp_list(fmt::format(R"(    {}detail::{}<{}>("{}", site, {{)",
                                 outputs.empty() ? "" : "const auto given = ",
                                 waits ? "wait_for" : "perform", outputs.size(), operation.name),
                     arguments, "}" + more + ");");
    if (outputs.size() == 1) {
        text += "    return " + readings.front() + ";\n";
    } else if (!outputs.empty()) {
        text += cpp_list("    return {", readings, "};");
    }
    return text + "}\n";
}

/// A struct holds its own text, so that a callback may capture it.
std::string cpp_event(const EventType& event) {
    std::string members;
    std::vector<std::string> readings;
    for (const Pin& pin : event.fields) {
        const std::string type = pin.type == ValueType::text ? "Line" : cpp_type_of(pin);
        members += fmt::format("    {} {};\n", type, cpp_name_of(pin.name));
        readings.push_back(fmt::format(R"(fields["{}"].as<{}>())", pin.name, type));
    }
    return fmt::format(
        "\n{0}struct {1}Event {{\n{2}\n    static {1}Event from_value(const Value& value) {{\n"
        "        [[maybe_unused]] const Table fields = Table::from_value(value);\n{3}    }}\n}};\n",
        cpp_comment(event.doc), event.name, members, cpp_list("        return {", readings, "};"));
}

std::string cpp_hook(const EventType& event, CppTarget target) {
    const std::vector<std::string> types(std::from_range,
                                         std::views::transform(event.fields, cpp_type_of));
    const std::string taken = event.positional
                                  ? listed(std::vector<std::string_view>(std::from_range, types))
                                  : event.name + "Event";
    if (target == CppTarget::console) {
        return fmt::format("\ninline void {}(Text name, const Handler<{}>& handler) {{\n"
                           "    hook::add(\"{}\", name, handler);\n}}\n",
                           cpp_name_of(event.name), taken, event.name);
    }
    return "\n" + cpp_comment(event.doc) +
           cpp_list(fmt::format("inline void {}(", cpp_name_of(event.name)),
                    {"Text name", fmt::format("const Handler<{}>& handler", taken),
                     "Site site = Site::here()"},
                    ") {") +
           fmt::format(
               "    detail::perform<0>(\"hook.Add\", site, {{\"{}\", name, handler}});\n}}\n",
               event.name);
}

std::string cpp_header(const Api& api, CppTarget target) {
    std::map<std::string, std::string> libraries;
    for (const Operation& operation : api.operations) {
        const std::string name = cpp_name_of(operation.name);
        const std::size_t colons = name.find("::");
        const bool is_global = colons == std::string::npos;
        const std::string own = is_global ? name : name.substr(colons + 2);
        libraries[is_global ? "" : name.substr(0, colons)] +=
            target == CppTarget::pc || operation.is_on_console
                ? cpp_function(operation, own, target)
                : cpp_missing_function(own);
    }
    for (const EventType& event : api.events) {
        if (target == CppTarget::console && !event.is_on_console) {
            libraries["when"] += cpp_missing_function(cpp_name_of(event.name));
            continue;
        }
        libraries[""] += event.positional ? "" : cpp_event(event);
        libraries["when"] += cpp_hook(event, target);
    }
    std::string text(cpp_header_start);
    for (const auto& [library, functions] : libraries) {
        text += library.empty() ? functions
                                : fmt::format("\nnamespace {0} {{\n{1}\n}} // namespace {0}\n",
                                              library, functions);
    }
    return text + "\n} // namespace romp::inline v1\n";
}

} // namespace

std::string cpp_name_of(std::string_view name) {
    if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
        return cpp_name_of(name.substr(0, dot)) + "::" + cpp_name_of(name.substr(dot + 1));
    }
    std::string snake;
    bool follows_small = false;
    for (const char letter : name) {
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        snake += (is_capital && follows_small ? "_" : "") + lower_case({&letter, 1});
        follows_small = !is_capital;
    }
    return cpp_keywords.contains(' ' + snake + ' ') ? snake + '_' : snake;
}

std::string api_as_cpp(const Api& api) {
    return "// Every operation and event of the gameplay API. Made by `romp api --cpp`.\n" +
           cpp_header(api, CppTarget::pc);
}

std::string api_as_console_cpp(const Api& api) {
    return "// operations.hpp, as the console has it. Made by `romp api --console`.\n" +
           cpp_header(api, CppTarget::console);
}

} // namespace romp
