// What the gameplay API offers, as plain data. The registry makes it; graphs, the code editor, the
// annotations and the reference page are all made from it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace romp {

enum class ValueType : std::uint8_t {
    any,
    flag,
    number,
    whole,
    text,
    vector,
    thing,
    things, ///< A list of them.
    joint,
    table,
    function,
};

/// A parameter, a result or a field of an event.
struct Pin {
    std::string name;
    /// The Lua that a new block starts with here. Empty when it must be wired, or may be left out.
    std::string sample;
    /// The texts that make sense here, for a block to cycle through and the editor to offer.
    std::vector<std::string> choices;
    /// The choices are the ids of whatever blocks there are.
    bool names_a_block = false;
    /// What − and + change a number by.
    double step = 1;

    // The registry fills these in from the C++ type.
    ValueType type = ValueType::any;
    bool optional = false;
    /// It stands for any number of values, and is the last.
    bool repeats = false;
};

struct Operation {
    /// An action changes the world, and its block sits in the flow. A value only answers.
    enum class Kind : std::uint8_t { action, value };

    std::string name;  ///< As Lua calls it: "play.addScore", "wait".
    std::string label; ///< On its block: "add a point".
    std::string doc;   ///< A sentence or two.
    std::vector<Pin> inputs;
    std::vector<Pin> outputs;
    Kind kind = Kind::action;
    std::string topic; ///< The heading it is listed under: "Things", "Score".
    bool is_on_console = false;
    std::string console_note; ///< How it differs there, if it does.
};

struct EventType {
    std::string name;  ///< As `hook.Add` knows it: "FellOver".
    std::string label; ///< "when someone falls over".
    std::string doc;
    std::vector<Pin> fields;
    /// The handler gets the fields as arguments, and not as one table.
    bool positional = false;
    bool is_on_console = false;
};

struct Api {
    std::vector<Operation> operations;
    std::vector<EventType> events;

    /// Null when there is none of that name.
    const Operation* operation(std::string_view name) const;
    const EventType* event(std::string_view name) const;
};

} // namespace romp
