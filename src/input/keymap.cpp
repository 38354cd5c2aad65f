#include "input/keymap.hpp"

#include "base/text.hpp"
#include "input/binding_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace romp {
namespace {

constexpr std::array contexts_of_sets{InputContext::play, InputContext::walk, InputContext::build,
                                      InputContext::look};

Bindings those_of(const Bindings& all, const auto& wanted) {
    return all | std::views::filter(wanted) | std::ranges::to<Bindings>();
}

Bindings those_for(const Bindings& all, Action action) {
    return those_of(all, [=](const InputBinding& each) { return each.action == action; });
}

bool is_free_of(const Bindings& taken, const InputBinding& binding) {
    return std::ranges::none_of(taken,
                                [&](const InputBinding& each) { return each.feels_like(binding); });
}

/// `first`, and then those of `rest` whose source it leaves free.
Bindings over(const Bindings& first, const Bindings& rest) {
    Bindings all = first;
    all.append_range(those_of(rest, [&](const InputBinding& each) {
        return !std::ranges::contains(first, each.source, &InputBinding::source);
    }));
    return all;
}

Bindings gyro_turning() {
    using enum InputSource::Kind;
    return {{Action::turn_left, {gyro, 1, 1}},
            {Action::turn_right, {gyro, 1, -1}},
            {Action::turn_up, {gyro, 0, 1}},
            {Action::turn_down, {gyro, 0, -1}}};
}

} // namespace

void Keymap::rebind(const Rebindings& rebindings) {
    if (rebindings != rebindings_) {
        rebindings_ = rebindings;
        remake();
    }
}

Result<> Keymap::set_game_actions(std::string game, std::span<const GameAction> actions) {
    Result<> outcome;
    if (actions.size() > most_game_actions) {
        outcome = fail(
            {.sentence = fmt::format("A game can add at most {} actions.", most_game_actions)});
        actions = actions.first(most_game_actions);
    }
    for (const GameAction& action : actions) {
        if (const auto read = parse_bindings({}, action.controls); !read && outcome) {
            outcome =
                fail({.sentence = fmt::format("The controls of {} can't be read. {}",
                                              in_quotes(action.name), read.error().sentence)});
        }
    }
    if (game != game_ || !std::ranges::equal(actions, game_actions_)) {
        game_ = std::move(game);
        game_actions_.assign_range(actions);
        remake();
    }
    return outcome;
}

std::optional<Action> Keymap::game_action_named(std::string_view name) const {
    const auto found = std::ranges::find(game_actions_, name, &GameAction::name);
    if (found == game_actions_.end()) {
        return std::nullopt;
    }
    return game_action(found - game_actions_.begin());
}

const Bindings& Keymap::in(InputContext context, bool typing) const {
    return (typing ? while_typing_ : by_context_).at(std::to_underlying(context));
}

bool Keymap::uses_gyro() const {
    return std::ranges::any_of(by_context_ | std::views::join, [](const InputBinding& each) {
        return each.source.kind == InputSource::Kind::gyro;
    });
}

Bindings Keymap::usual(ActionSet set) const {
    Bindings bindings;
    if (set != ActionSet::game) {
        bindings = usual_bindings(contexts_of_sets.at(std::to_underlying(set)));
    }
    for (std::size_t index = 0; set == ActionSet::game && index < game_actions_.size(); ++index) {
        bindings.append_range(
            parse_bindings(game_action(index), game_actions_[index].controls).value_or(Bindings{}));
    }
    if (rebindings_.left_handed) {
        std::ranges::transform(bindings, bindings.begin(), left_handed);
    }
    return bindings;
}

std::vector<Action> Keymap::actions_of(ActionSet set) const {
    std::vector<Action> actions;
    for (std::size_t index = 0; set == ActionSet::game && index < game_actions_.size(); ++index) {
        actions.push_back(game_action(index));
    }
    for (const InputBinding& binding : usual(set)) {
        if (!std::ranges::contains(actions, binding.action)) {
            actions.push_back(binding.action);
        }
    }
    return actions;
}

Bindings Keymap::bindings_of(ActionSet set, Action action) const {
    return those_for(by_set_.at(std::to_underlying(set)), action);
}

Rebindings::Changes& Keymap::changes_in(Rebindings& rebindings, ActionSet set) const {
    return set == ActionSet::game
               ? rebindings.games[game_]
               : rebindings.built_in[std::string(action_set_names.at(std::to_underlying(set)))];
}

std::string_view Keymap::name_in(ActionSet set, Action action) const {
    const std::optional<std::size_t> index = game_action_index(action);
    return set == ActionSet::game && index ? game_actions_.at(*index).name : name_of(action);
}

Rebindings Keymap::with(ActionSet set, Action action, const Bindings& bindings) const {
    Rebindings changed = rebindings_;
    Rebindings::Changes& changes = changes_in(changed, set);
    const auto is_free = [&](const InputBinding& each) { return is_free_of(bindings, each); };
    for (const Action each : actions_of(set)) {
        const Bindings had = bindings_of(set, each);
        const std::string text = text_of(each == action ? bindings : those_of(had, is_free));
        const std::string name(name_in(set, each));
        if (text == text_of(those_for(usual(set), each))) {
            changes.erase(name);
        } else if (text != text_of(had)) {
            changes[name] = text;
        }
    }
    return changes.empty() ? with_usual(set) : changed;
}

Rebindings Keymap::with_usual(ActionSet set) const {
    Rebindings changed = rebindings_;
    if (set == ActionSet::game) {
        changed.games.erase(game_);
    } else {
        changed.built_in.erase(std::string(action_set_names.at(std::to_underlying(set))));
    }
    return changed;
}

void Keymap::remake() {
    Rebindings looked_up = rebindings_;
    for (std::size_t index = 0; index < by_set_.size(); ++index) {
        const auto set = static_cast<ActionSet>(index);
        const Rebindings::Changes& changes = changes_in(looked_up, set);
        Bindings& bindings = by_set_.at(index) = usual(set);
        Bindings all_chosen;
        for (const Action action : actions_of(set)) {
            const auto change = changes.find(name_in(set, action));
            if (change == changes.end()) {
                continue;
            }
            if (const Result<Bindings> chosen = parse_bindings(action, change->second)) {
                // The settings may be older than a usual control, which then gives way.
                std::erase_if(bindings, [&](const InputBinding& each) {
                    return each.action == action || !is_free_of(*chosen, each);
                });
                all_chosen.append_range(*chosen);
            }
        }
        bindings.append_range(all_chosen);
    }

    using enum InputContext;
    const auto context = [this](InputContext which) -> Bindings& {
        return by_context_.at(std::to_underlying(which));
    };
    const Bindings& game = by_set_.back();
    for (const auto [which, bindings] : std::views::zip(contexts_of_sets, by_set_)) {
        const bool is_played = which == play || which == walk;
        context(which) =
            over(bindings, is_played && rebindings_.gyro ? gyro_turning() : Bindings{});
        context(which).append_range(is_played ? game : Bindings{});
    }
    context(build_panels) =
        over(usual_bindings(build_panels), those_of(context(build), [](const InputBinding& each) {
                 return each.source.kind != InputSource::Kind::wheel;
             }));
    const InputBinding other_click = left_handed(usual_bindings(listening).front());
    const Bindings clicks = rebindings_.left_handed ? Bindings{other_click} : Bindings{};
    context(menu) = over(over(clicks, usual_bindings(menu)), game);
    context(listening) = over(clicks, usual_bindings(listening));

    for (const auto [typing, bindings] : std::views::zip(while_typing_, by_context_)) {
        typing = typing_bindings();
        typing.append_range(those_of(bindings, [](const InputBinding& each) {
            const bool moves = each.source.kind == InputSource::Kind::mouse || each.source.tilts();
            return moves && !is_momentary(each.action) && !game_action_index(each.action);
        }));
    }
}

std::string Keymap::control_of(Action action, InputContext context, Device device) const {
    for (const InputBinding& binding : in(context)) {
        if (binding.action == action && binding.source.held_as() == device) {
            return words_for(binding);
        }
    }
    return {};
}

PooledText Keymap::reworded(std::string_view hint, InputContext context, Device device) const {
    context = context == InputContext::build_panels ? InputContext::build : context;
    const auto now_for = [&](std::string_view words) {
        for (const InputBinding& binding : usual_bindings(context)) {
            if (binding.source.held_as() == device &&
                !std::ranges::contains(in(context), binding) && words_for(binding) == words) {
                const std::string now = control_of(binding.action, context, device);
                return now.empty() ? "?" : now;
            }
        }
        return std::string(words);
    };
    PooledText text;
    for (std::size_t open = 0; (open = hint.find('[')) < hint.find(']') && hint.contains(']');) {
        const std::string_view words = hint.substr(open + 1, hint.find(']') - open - 1);
        fmt::format_to(std::back_inserter(text), "{}[{}]", hint.substr(0, open),
                       words == "WASD" ? now_for("W") + now_for("A") + now_for("S") + now_for("D")
                                       : now_for(words));
        hint.remove_prefix(open + words.size() + 2);
    }
    text += hint;
    return text;
}

} // namespace romp
