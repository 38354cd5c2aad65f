#include "script/reference.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace romp {
namespace {

struct TypeNames {
    std::string_view plain;
    std::string_view annotation;
};

/// In the order of `ValueType`.
constexpr auto type_names = std::to_array<TypeNames>({{"any", "any"},
                                                      {"flag", "boolean"},
                                                      {"number", "number"},
                                                      {"whole", "integer"},
                                                      {"text", "string"},
                                                      {"vector", "Vec"},
                                                      {"thing", "Thing"},
                                                      {"things", "Thing[]"},
                                                      {"joint", "Joint"},
                                                      {"table", "table"},
                                                      {"function", "function"}});
static_assert(type_names.size() == std::to_underlying(ValueType::function) + 1);

constexpr std::string_view annotations_start = R"(---@meta
-- Made by `romp api --luals`.

---@alias Thing integer
---@alias Joint integer

---@class Vec
---@field x number
---@field y number
---@field z number
---@field length fun(self: Vec): number
---@field normalized fun(self: Vec): Vec
---@field dot fun(self: Vec, other: Vec): number
---@field cross fun(self: Vec, other: Vec): Vec
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(Vec|number): Vec
---@operator div(number): Vec
---@operator unm: Vec

---The thing that this script belongs to. It is nil in a level's script and a tool's.
---@type Thing
me = nil

---The one table that all scripts can see.
---@type table
shared = {}
)";

const TypeNames& names_of(const Pin& pin) {
    return type_names.at(std::to_underlying(pin.type));
}

std::string joined(const auto& items, std::string_view between, const auto& text_of) {
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "" : between).append(text_of(item));
    }
    return text;
}

std::string name_of(const Pin& pin) {
    return pin.repeats ? "..." : pin.name;
}

std::string pins_as_json(const std::vector<Pin>& pins) {
    return "[" +
           joined(pins, ", ",
                  [](const Pin& pin) {
                      const std::string choices = joined(pin.choices, ", ", to_json);
                      return fmt::format(R"({{"name": {}, "type": "{}", "optional": {}{}{}}})",
                                         to_json(pin.name), names_of(pin).plain, pin.optional,
                                         pin.repeats ? R"(, "repeats": true)" : "",
                                         choices.empty() ? ""
                                                         : R"(, "choices": [)" + choices + "]");
                  }) +
           "]";
}

std::string pins_as_markdown(const std::vector<Pin>& pins) {
    return joined(pins, ", ", [](const Pin& pin) {
        return fmt::format("`{}` {}{}", name_of(pin), names_of(pin).plain, pin.optional ? "?" : "");
    });
}

std::string choices_as_markdown(const Operation& operation) {
    std::string text;
    for (const Pin& pin : operation.inputs) {
        if (!pin.choices.empty()) {
            text += fmt::format(" `{}`: {}.", pin.name, joined(pin.choices, ", ", std::identity()));
        }
    }
    return text;
}

std::string handler_type(const EventType& event) {
    if (!event.positional) {
        return fmt::format("fun(event: {}Event): any", event.name);
    }
    return "fun(" +
           joined(event.fields, ", ",
                  [](const Pin& pin) {
                      return fmt::format("{}: {}", pin.name, names_of(pin).annotation);
                  }) +
           "): any";
}

std::string operation_as_annotation(const Operation& operation, const Api& api) {
    std::string text = "\n---" + operation.doc + '\n';
    for (const Pin& pin : operation.inputs) {
        text += fmt::format(
            "---@param {}{} {}{}\n", name_of(pin), pin.optional && !pin.repeats ? "?" : "",
            names_of(pin).annotation,
            joined(pin.choices, "", [](const std::string& word) { return "|" + to_json(word); }));
    }
    // Most give nil for a thing that has gone, but saying so would have every use underlined.
    for (const Pin& pin : operation.outputs) {
        text += fmt::format("---@return {} {}\n", names_of(pin).annotation, pin.name);
    }
    for (const EventType& event :
         operation.name == "hook.Add" ? std::span(api.events) : std::span<const EventType>()) {
        text += fmt::format("---@overload fun(event: \"{}\", name: any, fn: {})\n", event.name,
                            handler_type(event));
    }
    return text + fmt::format("function {}({}) end\n", operation.name,
                              joined(operation.inputs, ", ", name_of));
}

} // namespace

std::string api_as_json(const Api& api) {
    const std::string operations = joined(api.operations, ",\n", [](const Operation& each) {
        return fmt::format(
            R"(    {{"name": {}, "block": {}, "doc": {}, "kind": "{}", "topic": {}, )"
            R"("console": {}, "inputs": {}, "outputs": {}}})",
            to_json(each.name), to_json(each.label), to_json(each.doc),
            each.kind == Operation::Kind::action ? "action" : "value", to_json(each.topic),
            each.is_on_console, pins_as_json(each.inputs), pins_as_json(each.outputs));
    });
    const std::string events = joined(api.events, ",\n", [](const EventType& each) {
        return fmt::format(
            R"(    {{"name": {}, "block": {}, "doc": {}, "positional": {}, "console": {}, "fields": {}}})",
            to_json(each.name), to_json(each.label), to_json(each.doc), each.positional,
            each.is_on_console, pins_as_json(each.fields));
    });
    return fmt::format("{{\n  \"operations\": [\n{}\n  ],\n  \"events\": [\n{}\n  ]\n}}\n",
                       operations, events);
}

std::string api_as_markdown(const Api& api) {
    std::string text = "# The gameplay API\n\n"
                       "`romp api --markdown` makes this page. [Scripting](scripting.md) explains "
                       "how scripts run.\n\n"
                       "Units are metres, seconds and degrees, with `y` up. A `?` marks what may "
                       "be nil or left out.\n"
                       "A thing that has gone gives false or nil.\n";
    std::string_view topic;
    for (const Operation& operation : api.operations) {
        if (std::exchange(topic, operation.topic) != operation.topic) {
            text += fmt::format(
                "\n## {}\n\n| Lua | Block | Takes | Gives | |\n|---|---|---|---|---|\n", topic);
        }
        text += fmt::format("| `{}` | {} | {} | {} | {}{} |\n", operation.name, operation.label,
                            pins_as_markdown(operation.inputs), pins_as_markdown(operation.outputs),
                            operation.doc, choices_as_markdown(operation));
    }
    text += "\n## Events\n\nA handler gets one table of these fields, unless they are shown as "
            "arguments.\n\n"
            "| Event | Block | Fields | |\n|---|---|---|---|\n";
    for (const EventType& event : api.events) {
        const std::string fields = event.positional
                                       ? "`(" + joined(event.fields, ", ", name_of) + ")`"
                                       : pins_as_markdown(event.fields);
        text +=
            fmt::format("| `{}` | {} | {} | {} |\n", event.name, event.label, fields, event.doc);
    }
    return text;
}

std::string api_as_annotations(const Api& api) {
    std::string text(annotations_start);
    for (const EventType& event : api.events) {
        if (!event.positional) {
            text += fmt::format("\n---{}\n---@class {}Event\n", event.doc, event.name);
            for (const Pin& pin : event.fields) {
                text += fmt::format("---@field {} {}\n", pin.name, names_of(pin).annotation);
            }
        }
    }
    // The language server knows Lua's own.
    constexpr std::array<std::string_view, 3> standard{"math.random", "print", "require"};
    std::set<std::string> libraries;
    for (const Operation& operation : api.operations) {
        if (std::ranges::contains(standard, operation.name)) {
            continue;
        }
        const std::size_t dot = operation.name.find('.');
        if (dot != std::string::npos && !operation.name.starts_with("math.") &&
            libraries.insert(operation.name.substr(0, dot)).second) {
            text += fmt::format("\n{} = {{}}\n", operation.name.substr(0, dot));
        }
        text += operation_as_annotation(operation, api);
    }
    return text;
}

} // namespace romp
