#include "script/graph/draft.hpp"

#include <fmt/format.h>

namespace romp::graph {
namespace {

using enum ValueType;

void describe_branches(Draft& card) {
    card.head(Kind::flow, "if", "Takes the first way whose condition holds, and then goes on.");
    for (int i = 0; i <= card.node.count; ++i) {
        const std::string suffix = i == 0 ? "" : fmt::format(" {}", i + 1);
        card.in("condition" + suffix, flag, "true").label = i == 0 ? "if" : "or else if";
        card.body("then" + suffix);
    }
    card.body("else");
    card.grows = true;
}

bool describe_flow(Draft& card) {
    const Node& node = card.node;
    if (node.type == "start") {
        card.head(Kind::event, "at the start", "Runs once, when the script begins.");
    } else if (node.type == "every") {
        card.head(Kind::flow, "every", "Does something again and again. 0 times means for ever.");
        card.in("name", text, "\"beat\"");
        card.in("seconds", number, "1").step = 0.5;
        card.in("times", whole, "0");
    } else if (node.type == "after") {
        card.head(Kind::flow, "after", "Does something later, while this flow goes on.");
        card.in("seconds", number, "1").step = 0.5;
    } else if (node.type == "repeat") {
        card.head(Kind::flow, "repeat", "Does something once for each number it counts.");
        card.in("from", number, "1");
        card.in("to", number, "3");
        card.in("step", number).optional = true;
    } else if (node.type == "for_each") {
        card.head(Kind::flow, "for each", "Does something once for each item of a list.");
        card.in("list", table);
    } else if (node.type == "for") {
        card.head(Kind::flow, "for all", "Does something for all that an iterator gives.");
        card.numbered(std::max(node.count, 1), "");
        card.inputs.back().optional = node.count > 1;
    } else if (node.type == "while") {
        card.head(Kind::flow, "while", "Does something for as long as a condition holds.");
        card.in("condition", flag, "false");
    } else if (node.type == "until") {
        card.head(Kind::flow, "until", "Does something, and again until a condition holds.");
        card.in("condition", flag, "true");
    } else if (node.type == "do") {
        card.head(Kind::flow, "together", "Keeps the variables of some steps to themselves.");
    } else if (node.type == "function") {
        card.head(Kind::event, "to " + node.name, "A block of your own: what it does when used.");
        card.name = node.name;
        card.grows = true;
    } else if (node.type == "lambda") {
        card.head(Kind::flow, "function", "Steps for another block to run.");
        card.gives(function);
        card.grows = true;
    } else {
        return false;
    }
    card.body();
    if (node.type == "repeat") {
        card.variable({.name = "count", .type = number}, 0);
        card.named_by_variable();
    } else if (node.type == "for_each") {
        Socket& item = card.variable({.name = "item"}, 1);
        item.label = item.variable.size() > 1 ? item.variable : item.label;
        card.variable({.name = "place", .type = whole}, 0);
        card.named_by_variable(1);
    } else {
        card.variables();
    }
    return true;
}

bool describe_step(Draft& card) {
    const Node& node = card.node;
    if (node.type == "return") {
        card.head(Kind::flow, node.count > 0 ? "give back" : "stop", "Ends this flow: return.");
        card.numbered(node.count, "0");
    } else if (node.type == "break") {
        card.head(Kind::flow, "leave the loop", "Ends the loop that it is in: break.");
    } else if (node.type == "variable") {
        card.head(Kind::action, "remember", "Makes a variable, to remember a value.");
        for (const std::string& name : node.names) {
            card.title += (&name == &node.names.front() ? " \"" : ", \"") + name + '"';
        }
        card.numbered(node.count, "0");
        card.grows = false;
        for (std::size_t i = 0; i < std::min(card.inputs.size() - 1, node.names.size()); ++i) {
            card.inputs[i + 1].label = node.names.size() == 1 ? "value" : node.names[i];
        }
        card.named_by_variable();
    } else if (node.type == "set") {
        card.head(Kind::action, "set \"" + node.name + '"', "Changes a variable.");
        card.in("value", any, "0").label = "to";
        card.name = node.name;
    } else if (node.type == "set_field") {
        card.head(Kind::action, "set its " + node.name, "Changes one field of a table or vector.");
        card.in("of", any);
        card.in("value", any, "0").label = "to";
        card.name = node.name;
    } else if (node.type == "set_item") {
        card.head(Kind::action, "set item", "Changes what a list or a table has at one key.");
        card.in("of", table);
        card.in("key", any, "1");
        card.in("value", any, "0").label = "to";
    } else {
        return false;
    }
    return true;
}

bool describe_value(Draft& card) {
    const Node& node = card.node;
    ValueType type = any;
    if (node.type == "get") {
        card.head(Kind::value, node.name, "What this variable holds now.");
        card.name = node.name;
    } else if (node.type == "me") {
        card.head(Kind::value, "me", "The thing that this script belongs to.");
        type = thing;
    } else if (node.type == "field") {
        card.head(Kind::value, node.name + " of", "One field of a table, or part of a vector.");
        card.in("of", table).or_vector = true;
        card.name = node.name;
    } else if (node.type == "item") {
        card.head(Kind::value, "item", "What a list or a table has at one key.");
        card.in("of", table);
        card.in("key", any, "1");
    } else if (node.type == "first") {
        card.head(Kind::value, "only the first", "The first result of a call, without the rest.");
        card.in("of", any);
    } else if (node.type == "join") {
        card.head(Kind::value, "join text", "Puts texts and numbers together.");
        card.numbered(node.count, "\"\"");
        type = text;
    } else if (node.type == "list") {
        card.head(Kind::value, "list", "Some values, in order.");
        card.numbered(node.count, "0");
        type = table;
    } else if (node.type == "record") {
        card.head(Kind::value, "table", "Some values, each with a name.");
        card.numbered(static_cast<int>(node.names.size()), "0");
        card.grows = false;
        for (std::size_t i = 0; i < node.names.size(); ++i) {
            card.inputs[i].label = node.names[i];
        }
        type = table;
    } else {
        return false;
    }
    card.gives(type);
    return true;
}

} // namespace

bool describe_built_in(Draft& card) {
    if (card.node.type == "if") {
        describe_branches(card);
        return true;
    }
    return describe_flow(card) || describe_step(card) || describe_value(card);
}

} // namespace romp::graph
