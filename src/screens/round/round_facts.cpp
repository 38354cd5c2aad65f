#include "screens/round/round_facts.hpp"

#include "world/paint_names.hpp"

#include <set>

namespace romp {
namespace {

constexpr struct {
    float toast_seconds = 3;
    std::size_t most_toasts = 4;
    float pop_up_seconds = 1.1f;
    std::size_t most_pop_ups = 40;
    float pop_up_rise = 70;
    float hurt_seconds = 0.3f;
    float hurry_seconds = 10;
    int most_hearts = 6;
    /// Long enough to see what happened.
    float ending_delay = 1.4f;
} news_tuning;

using Parts = std::initializer_list<std::pair<const char*, Datum>>;

Datum table_of(Parts parts) {
    Datum table;
    for (const auto& [key, value] : parts) {
        table.set(key, value);
    }
    return table;
}

Datum number(double value) {
    return {value};
}

void add_item(Datum& list, Datum item) {
    auto& entries =
        list.is_nil() ? list.value.emplace<Datum::Entries>() : std::get<Datum::Entries>(list.value);
    entries.emplace_back(Datum{std::ssize(entries) + 1}, std::move(item));
}

Datum pair_from(Vec2 both) {
    Datum pair;
    add_item(pair, number(both.x));
    add_item(pair, number(both.y));
    return pair;
}

Datum clock_of(Tick ticks) {
    const Tick seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
    return {fmt::format("{}:{:02}", seconds / 60, seconds % 60)};
}

Datum hearts_of(const Round& round) {
    const int lives = round.lives.value_or(0);
    if (round.most_lives > news_tuning.most_hearts) {
        return {fmt::format("❤️ {}", lives)};
    }
    std::string hearts;
    for (int heart = 0; heart < round.most_lives; ++heart) {
        hearts += heart < lives ? "❤️" : "🖤";
    }
    return {hearts};
}

void add_film(Datum& hud, const Performance& show, const Controls& controls) {
    hud.set("film", {true});
    if (const CutsceneKey* words = show.cutscene.key_at(CutsceneKey::Kind::words, show.seconds())) {
        hud.set("words", {words->text});
    }
    if (show.prompt) {
        const CutsceneKey& key = show.cutscene.keys[*show.prompt];
        const bool is_built_in =
            key.action.empty() || std::ranges::contains(ButtonsState::built_in, key.action);
        const std::string control =
            !is_built_in                                ? controls.control_of(key.action)
            : controls.frame().device == Device::finger ? "Tap"
            : key.action == "press"
                ? std::string(said_for(controls.frame().device, {"Click", "Tap", "RT"}))
                : controls.control_of("jump");
        const float left = progress(key.at + key.seconds + tick_seconds, key.at, show.seconds());
        hud.set("prompt", table_of({{"control", {control + "!"}}, {"left", number(left)}}));
    }
}

void add_readouts(Datum& hud, std::span<const Readout> readouts) {
    Datum labels;
    Datum meters;
    for (const auto& [name, text, share, colour] : readouts) {
        add_item(share ? meters : labels, share ? table_of({{"text", {text}},
                                                            {"share", number(*share)},
                                                            {"colour", {name_of_paint(colour)}}})
                                                : Datum{text});
    }
    hud.set("labels", labels);
    hud.set("meters", meters);
}

/// Whether anything that runs in this level could end it well: a Goal, or a rule of the player's.
bool can_be_won(const World& world) {
    const auto wins = [](std::string_view lua) { return lua.contains("game.win"); };
    std::set<const Block*> blocks;
    for (const auto& [id, thing] : world.things().all()) {
        blocks.insert(thing.block);
    }
    const auto any_wins = [&](const ScriptSet& scripts) {
        return std::ranges::any_of(scripts, [&](const auto& entry) {
            const auto& [key, script] = entry;
            return wins(script.text);
        });
    };
    return any_wins(world.level().scripts) || any_wins(world.library().files()) ||
           std::ranges::any_of(
               blocks, [&](const Block* block) { return block != nullptr && wins(block->text); });
}

} // namespace

void RoundFacts::ask_for_a_goal(const World& world) {
    if (std::ranges::contains(world.events(), Event::Kind::began, &Event::kind) &&
        !can_be_won(world)) {
        toasts_ = {{++last_id_, "🏁 No Goal yet! Stop, and put one out"}};
    }
}

void RoundFacts::after_tick(const World& world) {
    for (const Event& event : world.events()) {
        seconds_since_hurt_ = event.kind == Event::Kind::life_lost ? 0 : seconds_since_hurt_;
        if (event.kind != Event::Kind::toasted && event.kind != Event::Kind::floated) {
            continue;
        }
        const bool is_toast = event.kind == Event::Kind::toasted;
        std::vector<News>& all = is_toast ? toasts_ : pop_ups_;
        if (all.size() == (is_toast ? news_tuning.most_toasts : news_tuning.most_pop_ups)) {
            all.erase(all.begin());
        }
        all.push_back({++last_id_, event.text, 0, event.point, event.colour.value_or(Vec3(1))});
    }
}

void RoundFacts::advance(float seconds) {
    seconds_since_hurt_ += seconds;
    for (auto [all, longest] : {std::pair{&toasts_, news_tuning.toast_seconds},
                                {&pop_ups_, news_tuning.pop_up_seconds}}) {
        for (News& news : *all) {
            news.age += seconds;
        }
        std::erase_if(*all, [&](const News& news) { return news.age > longest; });
    }
}

Datum RoundFacts::for_hud(const World& world, const Controls& controls,
                          const Setting& setting) const {
    const Systems& systems = world.systems();
    const Round& round = systems.rules.now();
    const Staging& staging = systems.theatre.now();
    const std::vector<Readout>& readouts = systems.interface.now().readouts;
    const float fade = systems.theatre.fade_at(setting.tick);
    if (toasts_.empty() && pop_ups_.empty() && readouts.empty() && fade == 0 && !round.lives &&
        !round.left && !staging.performance) {
        return {};
    }
    Datum hud = table_of({{"corner", pair_from(setting.corner)},
                          {"fade", table_of({{"amount", number(fade)},
                                             {"colour", {name_of_paint(staging.fade_colour)}}})}});
    if (staging.performance) {
        add_film(hud, *staging.performance, controls);
    } else {
        add_readouts(hud, readouts);
    }
    if (round.shows_hud && !staging.performance) {
        const float left = seconds_in(round.left.value_or(0));
        hud.set("hearts", hearts_of(round));
        hud.set("hurt", {seconds_since_hurt_ < news_tuning.hurt_seconds});
        hud.set("clock", round.left ? clock_of(*round.left) : Datum());
        hud.set("hurry", {left <= news_tuning.hurry_seconds && left - std::floor(left) > 0.5f});
    }
    Datum toasts;
    for (const News& news : toasts_) {
        add_item(toasts, table_of({{"id", {news.id}},
                                   {"text", {news.text}},
                                   {"opacity",
                                    {news.age < news_tuning.toast_seconds - 0.4f ? 1.0 : 0.0}}}));
    }
    hud.set("toasts", toasts);
    Datum pop_ups;
    for (const News& news : pop_ups_) {
        const float through = news.age / news_tuning.pop_up_seconds;
        const Vec2 flight{0.5f * through * sine(static_cast<float>(news.id % 64) * golden_angle),
                          -ease(Easing::out_cubic, through)};
        add_item(pop_ups, table_of({{"id", {news.id}},
                                    {"text", {news.text}},
                                    {"at", table_of({{"x", number(news.point.x)},
                                                     {"y", number(news.point.y)},
                                                     {"z", number(news.point.z)}})},
                                    {"colour", {name_of_paint(news.colour)}},
                                    {"offset", pair_from(flight * news_tuning.pop_up_rise)},
                                    {"scale", number(ease(Easing::out_back, 5 * through))},
                                    {"opacity", number(progress(1, 0.7f, through))}}));
    }
    hud.set("popUps", pop_ups);
    return hud;
}

Datum RoundFacts::for_ending(const World& world, const Setting& setting) const {
    const Rules& rules = world.systems().rules;
    const Round& round = rules.now();
    const float since = seconds_in(world.now() - round.ended.value_or(world.now()));
    if (since < news_tuning.ending_delay || !round.shows_ending || round.wish ||
        world.systems().theatre.is_showing()) {
        return {};
    }
    const bool has_won = round.phase == Round::Phase::won;
    const bool is_lone = round.game.levels.empty();
    const bool has_next = has_won && rules.next_level() != nullptr;
    return table_of({{"sign", {std::string(has_won ? "🏆" : "🙈")}},
                     {"sway", number(has_won ? 7 * sine(std::fmod(3 * since, 2 * pi)) : 0)},
                     {"words",
                      {!round.last_words.empty() ? round.last_words
                       : has_won                 ? "You win!"
                                                 : "Oh no!"}},
                     {"score", number(world.score())},
                     {"time", round.on && has_won ? clock_of(round.played) : Datum()},
                     {"next", {has_next}},
                     {"again", {true}},
                     {"share", {is_lone && setting.can_share}},
                     {"stop", {is_lone}},
                     {"leave", {!is_lone && !has_next}}});
}

Datum RoundFacts::of_game(const World& world) {
    const Round& round = world.systems().rules.now();
    return table_of({{"score", number(world.score())},
                     {"lives", round.lives ? number(*round.lives) : Datum()},
                     {"time", clock_of(round.played)},
                     {"timeLeft", round.left ? clock_of(*round.left) : Datum()},
                     {"level", {round.game.level}}});
}

Datum RoundFacts::of_keys(const World& world, const Controls& controls) {
    Datum keys = table_of({{"jump", {controls.control_of("jump")}}});
    for (const ScriptAction& action : world.systems().buttons.defined()) {
        keys.set(action.name, {controls.control_of(action.name)});
    }
    return keys;
}

} // namespace romp
