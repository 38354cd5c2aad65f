// What the Lua before a caret says about the place it is in. The text need not be valid.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace romp::look {

/// Its views point into the text.
struct CaretContext {
    enum class Spot : std::uint8_t {
        nowhere, ///< In a comment or a number, or where a new name is being made up.
        word,
        member, ///< After a dot.
        quotes,
    };

    Spot spot = Spot::nowhere;
    std::string_view begun; ///< As much of the word or the text as is typed.
    char quote = 0;
    std::string owner; ///< Before the dot: "play".

    std::string callee; ///< Of the call that the caret is directly in: "play.push".
    std::size_t argument = 0;

    std::string event; ///< Of the `hook.Add` that the caret is in, however deeply.
    std::string_view event_variable = "event";
};

CaretContext context_after(std::string_view before);

} // namespace romp::look
