#include "screens/look/code/caret_context.hpp"

#include "script/syntax/lexer.hpp"

#include <vector>

namespace romp::look {
namespace {

using syntax::Token;
using syntax::TokenKind;
using Spot = CaretContext::Spot;
using Words = std::vector<std::string_view>;

/// A bracket or a block that has not been closed yet.
struct Opening {
    std::size_t word = 0;
    std::size_t commas = 0;
};

std::vector<Opening> openings_in(const Words& words) {
    std::vector<Opening> open;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (word == "(" || word == "{" || word == "[" || word == "function" || word == "if" ||
            word == "do" || word == "repeat") {
            open.push_back({index});
        } else if (open.empty()) {
            continue;
        } else if (word == ")" || word == "}" || word == "]" || word == "end" || word == "until") {
            open.pop_back();
        } else if (word == ",") {
            ++open.back().commas;
        }
    }
    return open;
}

/// Such as "play.push", ending just before word `end`. Empty if there is no name there.
std::string dotted_name(const Words& words, std::size_t end) {
    if (end == 0 || !syntax::is_name(words[end - 1])) {
        return {};
    }
    std::size_t first = end - 1;
    while (first >= 2 && words[first - 1] == "." && syntax::is_name(words[first - 2])) {
        first -= 2;
    }
    std::string name;
    for (; first < end; ++first) {
        name += words[first];
    }
    return name;
}

void find_surroundings(const Words& words, CaretContext& context) {
    const auto word_at = [&](std::size_t index) {
        return index < words.size() ? words[index] : std::string_view();
    };
    const std::vector<Opening> open = openings_in(words);
    if (!open.empty() && words[open.back().word] == "(") {
        context.callee = dotted_name(words, open.back().word);
        context.argument = open.back().commas;
    }
    for (std::size_t depth = 0; depth + 1 < open.size(); ++depth) {
        const std::string_view quoted = word_at(open[depth].word + 1);
        const std::size_t handler = open[depth + 1].word;
        if (words[handler] == "function" && quoted.size() >= 2 &&
            dotted_name(words, open[depth].word) == "hook.Add") {
            context.event = quoted.substr(1, quoted.size() - 2);
            context.event_variable = word_at(handler + 2);
        }
    }
}

} // namespace

CaretContext context_after(std::string_view before) {
    std::vector<Token> tokens = syntax::tokens(before);
    CaretContext context{.spot = Spot::word};
    if (!tokens.empty() && tokens.back().end() == before.size()) {
        const TokenKind kind = tokens.back().kind;
        const std::string_view last = tokens.back().in(before);
        if (kind == TokenKind::name || kind == TokenKind::keyword) {
            context.begun = last;
            tokens.pop_back();
        } else if (kind == TokenKind::broken && (last[0] == '"' || last[0] == '\'')) {
            context = {.spot = Spot::quotes, .begun = last.substr(1), .quote = last[0]};
            tokens.pop_back();
        } else if (kind != TokenKind::symbol) {
            context.spot = Spot::nowhere;
        }
    }
    Words words;
    for (const Token& token : tokens) {
        if (token.kind != TokenKind::comment) {
            words.push_back(token.in(before));
        }
    }
    find_surroundings(words, context);

    if (context.spot == Spot::word && !words.empty()) {
        const std::string_view previous = words.back();
        if (previous == ".") {
            context.spot = Spot::member;
            context.owner = dotted_name(words, words.size() - 1);
        } else if (previous == "local" || previous == "function" || previous == "for" ||
                   previous == ":") {
            context.spot = Spot::nowhere;
        }
    }
    return context;
}

} // namespace romp::look
