#include "screens/look/code/completion.hpp"

#include "base/text.hpp"
#include "screens/look/code/caret_context.hpp"
#include "script/syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace romp::look {
namespace {

using Kind = Suggestion::Kind;
using Spot = CaretContext::Spot;
using Candidates = std::vector<Suggestion>;

constexpr std::size_t bytes_read_each_way = 16384;

constexpr auto keywords = std::to_array<std::string_view>(
    {"and",   "break", "do",  "end", "else",   "elseif", "false", "for",  "function", "if",   "in",
     "local", "nil",   "not", "or",  "return", "repeat", "then",  "true", "until",    "while"});

constexpr auto built_in = std::to_array<std::string_view>(
    {"me",         "shared",       "ipairs",       "pairs",        "tostring",      "tonumber",
     "math.abs",   "math.ceil",    "math.cos",     "math.floor",   "math.max",      "math.min",
     "math.pi",    "math.sin",     "math.sqrt",    "string.find",  "string.format", "string.rep",
     "string.sub", "table.concat", "table.insert", "table.remove", "table.sort"});

/// The parameter that an argument is for, if there is one.
const Pin* input_for(const Operation& operation, std::size_t argument) {
    if (argument < operation.inputs.size()) {
        return &operation.inputs[argument];
    }
    const bool repeats = !operation.inputs.empty() && operation.inputs.back().repeats;
    return repeats ? &operation.inputs.back() : nullptr;
}

CallHint hint_for(const Operation& operation, std::size_t argument) {
    CallHint hint{.before = operation.name + "(", .doc = operation.doc};
    const auto end = [&]() -> std::string& {
        return hint.current.empty() ? hint.before : hint.after;
    };
    for (const Pin& pin : operation.inputs) {
        end() += &pin == operation.inputs.data() ? "" : ", ";
        std::string& part = &pin == input_for(operation, argument) ? hint.current : end();
        part += pin.name;
        part += pin.repeats ? "..." : pin.optional ? "?" : "";
    }
    end() += ")";
    return hint;
}

Candidates choices_in_quotes(const CaretContext& context, const Api& api,
                             std::span<const std::string> block_ids) {
    Candidates found;
    const std::string quote(1, context.quote);
    if (context.callee.starts_with("hook.") && context.argument == 0) {
        for (const EventType& event : api.events) {
            found.push_back({Kind::event, event.name, event.doc, quote});
        }
    }
    const Operation* operation = api.operation(context.callee);
    if (const Pin* pin = operation != nullptr ? input_for(*operation, context.argument) : nullptr) {
        for (const std::string& choice : pin->names_a_block ? block_ids : std::span(pin->choices)) {
            found.push_back({Kind::choice, choice, {}, quote});
        }
    }
    return found;
}

/// Adds the part of a dotted name that comes next after `path`, such as "" or "play.".
void add_part(Candidates& found, std::string_view path, Suggestion whole) {
    if (!whole.word.starts_with(path)) {
        return;
    }
    whole.word.erase(0, path.size());
    if (const std::size_t dot = whole.word.find('.'); dot != std::string::npos) {
        found.push_back({Kind::name, whole.word.substr(0, dot), {}, "."});
    } else {
        found.push_back(std::move(whole));
    }
}

Candidates given_names(const CaretContext& context, const Api& api) {
    Candidates found;
    const std::string path = context.spot == Spot::member ? context.owner + "." : std::string();
    for (const Operation& operation : api.operations) {
        const Kind kind = operation.kind == Operation::Kind::action ? Kind::action : Kind::value;
        add_part(found, path,
                 {kind, operation.name, operation.doc, operation.inputs.empty() ? "()" : "("});
    }
    for (const std::string_view name : built_in) {
        add_part(found, path, {Kind::name, std::string(name)});
    }
    if (context.spot == Spot::word) {
        for (const std::string_view keyword : keywords) {
            found.push_back({Kind::keyword, std::string(keyword)});
        }
    } else if (context.owner == context.event_variable) {
        for (const EventType& event : api.events) {
            if (event.positional || !(context.event.empty() || context.event == event.name)) {
                continue;
            }
            for (const Pin& field : event.fields) {
                found.push_back({Kind::event, field.name, event.doc});
            }
        }
    }
    return found;
}

/// The names in `text` that stand alone, or those that follow the same owner as the caret does.
void add_own_names(Candidates& found, const CaretContext& context, std::string_view text) {
    const std::string_view owner =
        std::string_view(context.owner).substr(context.owner.rfind('.') + 1);
    std::string_view previous;
    std::string_view before_that;
    for (const syntax::Token& token : syntax::tokens(text)) {
        const bool belongs = context.spot == Spot::member ? previous == "." && before_that == owner
                                                          : previous != "." && previous != ":";
        if (token.kind == syntax::TokenKind::name && belongs) {
            found.push_back({Kind::name, std::string(token.in(text))});
        }
        before_that = previous;
        previous = token.in(text);
    }
}

/// Those that start with what is typed come first, and then those that only contain it.
Candidates matching(const Candidates& candidates, const CaretContext& context) {
    const std::string begun = lower_case(context.begun);
    Candidates starting;
    Candidates containing;
    std::set<std::string_view> seen;
    for (const Suggestion& candidate : candidates) {
        const std::size_t at = lower_case(candidate.word).find(begun);
        const bool fits = at == 0 || (at != std::string::npos && context.spot != Spot::word);
        if (fits && seen.insert(candidate.word).second) {
            (at == 0 ? starting : containing).push_back(candidate);
        }
    }
    starting.insert(starting.end(), containing.begin(), containing.end());
    return starting;
}

} // namespace

Completion complete(std::string_view text, std::size_t caret, const Api& api,
                    std::span<const std::string> block_ids, bool asked) {
    std::string_view before = text.substr(0, caret);
    if (before.size() > bytes_read_each_way) {
        before.remove_prefix(before.size() - bytes_read_each_way);
        before.remove_prefix(before.find('\n') + 1);
    }
    const std::string_view after = text.substr(caret, bytes_read_each_way);
    const CaretContext context = context_after(before);

    Completion completion{.from = caret - context.begun.size()};
    if (const Operation* operation = api.operation(context.callee)) {
        completion.hint = hint_for(*operation, context.argument);
    }
    Candidates candidates;
    if (context.spot == Spot::quotes) {
        candidates = choices_in_quotes(context, api, block_ids);
    } else if (context.spot == Spot::member ||
               (context.spot == Spot::word && (asked || !context.begun.empty()))) {
        candidates = given_names(context, api);
        add_own_names(candidates, context, before.substr(0, before.size() - context.begun.size()));
        add_own_names(candidates, context, after);
    }
    // Otherwise Enter after "else" would make it "elseif".
    const auto is_typed = [&](const Suggestion& one) { return one.word == context.begun; };
    if (asked || std::ranges::none_of(candidates, is_typed)) {
        completion.suggestions = matching(candidates, context);
    }
    for (Suggestion& suggestion : completion.suggestions) {
        if (!suggestion.ending.empty() && after.starts_with(suggestion.ending.front())) {
            suggestion.ending.clear();
        }
    }
    return completion;
}

} // namespace romp::look
