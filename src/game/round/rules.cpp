#include "game/round/rules.hpp"

#include "game/hearing/own_sounds.hpp"

namespace romp {
namespace {

constexpr struct {
    Tick away = 66; ///< From losing a life to coming back.
    Tick fade = 16;
    /// The clock ticks aloud for this many last seconds.
    Tick loud_seconds = 5;
} rules_tuning;

} // namespace

const std::string* Rules::next_level() const {
    const std::vector<std::string>& levels = state_.game.levels;
    const auto open = std::ranges::find(levels, state_.game.level);
    return levels.end() - open > 1 ? &open[1] : nullptr;
}

command::BeginRound Rules::again() const {
    return {true, state_.style, {.score = state_.opening.score, .slot = state_.opening.slot}};
}

void Rules::begin(const command::BeginRound& round) {
    if (!round.on) {
        return;
    }
    state_.on = true;
    state_.phase = Round::Phase::playing;
    state_.style = round.style;
    state_.opening = round.carried;
    state_.began = journal_.now();
    state_.checkpoint = round.carried.checkpoint;
    set_lives(round.carried.lives);
    journal_.raise({.kind = Event::Kind::began});
}

bool Rules::end(Round::Phase phase, std::string words) {
    if (is_over()) {
        return false;
    }
    state_.phase = phase;
    state_.ended = journal_.now();
    state_.last_words = std::move(words);
    journal_.raise({.kind = phase == Round::Phase::won ? Event::Kind::won : Event::Kind::lost,
                    .thing = players_.acting().avatar.thing(),
                    .point = players_.acting().avatar.now().place,
                    .text = state_.last_words});
    sound(phase == Round::Phase::won ? "fanfare" : "sigh");
    return true;
}

bool Rules::win(std::string words) {
    if (!end(Round::Phase::won, std::move(words))) {
        return false;
    }
    for (Player* player : players_.in_play()) {
        player->avatar.cheer();
    }
    return true;
}

bool Rules::lose(std::string words) {
    return end(Round::Phase::lost, std::move(words));
}

bool Rules::lose_life(const Player& player) {
    if (is_over() || state_.back_at.contains(player.id)) {
        return false;
    }
    state_.lives = state_.lives.transform([](int lives) { return lives - 1; });
    journal_.raise({.kind = Event::Kind::life_lost,
                    .thing = player.avatar.thing(),
                    .point = player.avatar.now().place,
                    .player = player.id});
    if (state_.lives == 0) {
        return lose({});
    }
    state_.back_at.set(player.id, journal_.now() + rules_tuning.away);
    return true;
}

void Rules::set_lives(std::optional<int> lives) {
    state_.lives = lives.transform([](int count) { return std::clamp(count, 1, most_lives); });
    state_.most_lives = lives ? std::max(state_.most_lives, state_.lives.value_or(0)) : 0;
}

void Rules::set_checkpoint(const Spawn& checkpoint) {
    // A saved game's comes before the one that the level sets as it starts.
    if (!has_just_begun() || !state_.opening.checkpoint) {
        state_.checkpoint = checkpoint;
    }
}

void Rules::show(bool hud, bool ending) {
    state_.shows_hud = hud;
    state_.shows_ending = ending;
}

bool Rules::wish_for(SceneWish wish) {
    if (!std::ranges::contains(state_.game.levels, wish.level)) {
        return false;
    }
    state_.wish = std::move(wish);
    return true;
}

void Rules::admit(Player& player) const {
    if (state_.on && state_.style == RoundStyle::walk && player.may(Right::play)) {
        // Beside the first player, since one who stood behind would be taken for them.
        constexpr float apart = 0.9f;
        const int seat = std::to_underlying(player.id);
        const float side = player.id == PlayerId::first ? 0 : seat % 2 == 0 ? -apart : apart;
        const float yaw = from_degrees(start().facing);
        player.avatar.obey(
            command::Walk{true, start().position + turn_by_yaw(yaw) * x_axis * side, yaw});
        // A ledge may have no room at its sides.
        if (side != 0 && std::abs(player.avatar.now().place.y - start().position.y) > apart / 2) {
            player.avatar.return_to(start().position, yaw);
        }
    }
}

void Rules::tick() {
    // The level's scripts have had their turn to say where that is, or to do it themselves.
    if (has_just_begun()) {
        std::ranges::for_each(players_.all(), [this](Player* player) { admit(*player); });
    }
    // The others play on, so the picture fades only for someone who is alone.
    const bool fades = players_.all().size() < 2;
    for (const PlayerId id : state_.back_at.ids()) {
        const Tick wait = state_.back_at.at(id) - journal_.now();
        if (wait == rules_tuning.fade && fades) {
            theatre_.fade_to(1, rules_tuning.fade - 2, {});
        } else if (wait == 0) {
            state_.back_at.erase(id);
            players_.seat(id).avatar.return_to(start().position, from_degrees(start().facing));
            // It may have begun to before the others came.
            if (fades || theatre_.now().fade.began == journal_.now() - rules_tuning.fade) {
                theatre_.fade_to(0, rules_tuning.fade, {});
            }
        }
    }
    if (!is_over() && !theatre_.is_showing()) {
        run_clock();
    }
    for (Player* player : players_.in_play()) {
        player->avatar.hold_still(is_over() || state_.back_at.contains(player->id) ||
                                  theatre_.is_showing());
    }
}

void Rules::run_clock() {
    state_.played += state_.on ? 1 : 0;
    if (!state_.left) {
        return;
    }
    // Scripts hear TimeUp in between, and may give more.
    if (*state_.left == 0) {
        lose("Time's up!");
    } else if (--*state_.left == 0) {
        journal_.raise({.kind = Event::Kind::time_up});
    } else if (*state_.left % ticks_per_second == 0 &&
               *state_.left / ticks_per_second <= rules_tuning.loud_seconds) {
        sound("click");
    }
}

void Rules::sound(std::string_view name) const {
    journal_.raise(own_sound(name));
}

} // namespace romp
