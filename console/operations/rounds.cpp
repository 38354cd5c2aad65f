// The score, the round and the levels.
#include "operations/arguments.hpp"

namespace romp::inline v1 {

Number play::add_score(Maybe<Number> points) {
    console::Hud& hud = world().show.hud();
    hud.shows_score = true;
    return hud.score = console::total_of(hud.score, points.value_or(1));
}

Number play::score() {
    return world().show.hud().score;
}

bool game::win(const Value& words) {
    return world().rules.end(console::Phase::won, words.is_nil() ? Line() : words_of(words));
}

bool game::lose(const Value& words) {
    return world().rules.end(console::Phase::lost, words.is_nil() ? Line() : words_of(words));
}

void game::restart() {
    world().rules.restart();
}

void game::set_lives(Maybe<Whole> lives) {
    world().show.hud().lives = lives ? std::clamp(*lives, 1, console::Rules::most_lives) : -1;
}

bool game::lose_life(Maybe<Whole> player) {
    return world().rules.lose_life(player_of(player));
}

void game::checkpoint(Vec pos, Maybe<Number> yaw) {
    const Actor* walker = player_of({}).walker;
    const console::Angle usual =
        walker != nullptr ? walker->yaw : console::plus(0, world().level->spawn_yaw);
    world().rules.set_checkpoint(pos, yaw ? angle_of(*yaw) : usual);
}

void game::countdown(Maybe<Number> seconds) {
    world().show.hud().time_left = seconds ? std::max(ticks_in(*seconds), 1) : -1;
}

Text game::state() {
    constexpr auto names = std::to_array<Text>({"playing", "won", "lost"});
    return names[static_cast<std::size_t>(world().show.hud().phase)];
}

Maybe<Whole> game::lives() {
    const int lives = world().show.hud().lives;
    return lives >= 0 ? Maybe<Whole>(lives) : std::nullopt;
}

Maybe<Number> game::time_left() {
    const console::Tick left = world().show.hud().time_left;
    return left >= 0 ? Maybe<Number>(console::seconds_in(left)) : std::nullopt;
}

Number game::time() {
    return console::seconds_in(world().rules.played());
}

void scene::load(Text name) {
    const console::Level& level = world().level;
    for (int number = 0; const console::format::Words words : level[level->level_names]) {
        if (level.text(words) == name) {
            return world().rules.go_to(number);
        }
        ++number;
    }
    fault(Line("There is no level called \"") + name + "\".");
}

bool scene::next() {
    const bool has_next = world().show.hud().has_next_level;
    if (has_next) {
        world().rules.go_to(world().level->number + 1);
    }
    return has_next;
}

Maybe<Text> scene::current() {
    const console::Level& level = world().level;
    const Text name = level.text(level[level->level_names][level->number]);
    return name.empty() ? std::nullopt : Maybe<Text>(name);
}

} // namespace romp::inline v1
