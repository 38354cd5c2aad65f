// What could be typed next at a place in a script, and how the call around it is meant to go.
#pragma once

#include "script/api.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace romp::look {

struct Suggestion {
    enum class Kind : std::uint8_t { action, value, event, choice, name, keyword };

    Kind kind{};
    std::string word;
    std::string doc;
    std::string ending; ///< Typed after the word: a bracket or a closing quote.
};

/// "play.push(thing, ", "velocity" and ", point?)".
struct CallHint {
    std::string before;
    std::string current;
    std::string after;
    std::string doc;
};

struct Completion {
    std::size_t from = 0;                ///< A suggestion replaces from here to the caret.
    std::vector<Suggestion> suggestions; ///< The likeliest first.
    std::optional<CallHint> hint;
};

/// Unless it is `asked` for, nothing is suggested for a word that is whole or not yet begun. Only
/// the text near the caret is read.
Completion complete(std::string_view text, std::size_t caret, const Api& api,
                    std::span<const std::string> block_ids, bool asked = false);

} // namespace romp::look
