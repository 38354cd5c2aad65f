#include "screens/round/round_facts.hpp"

#include "base/pooled_format.hpp"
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

/// A place in a table or a list, whose value keeps its memory when it is written over.
class Slot {
public:
    explicit Slot(Datum& datum) : datum_(datum) {}

    /// It is good until another key is added.
    Slot operator[](const std::string& key) const {
        if (datum_.find(key) == nullptr) {
            datum_.set(key, {});
        }
        const auto is_it = [&](const Datum::Entry& entry) { return *entry.key.text() == key; };
        return Slot(std::ranges::find_if(std::get<Datum::Entries>(datum_.value), is_it)->value);
    }

    /// Makes it a list of as many as `items`, or nil if there are none.
    void list(auto&& items, const auto& write) const {
        if (datum_.entries() == nullptr) {
            datum_.value.emplace<Datum::Entries>();
        }
        auto& entries = std::get<Datum::Entries>(datum_.value);
        entries.resize(std::ranges::distance(items));
        std::int64_t place = 0;
        for (const auto& [entry, item] : std::views::zip(entries, items)) {
            entry.key = {++place};
            write(Slot(entry.value), item);
        }
        if (place == 0) {
            clear();
        }
    }

    void clear() const { datum_ = {}; }
    void flag(bool flag) const { datum_.value = flag; }
    void number(double number) const { datum_.value = number; }
    void id(std::int64_t id) const { datum_.value = id; }
    void text(std::string_view text) const {
        auto* kept = std::get_if<std::string>(&datum_.value);
        (kept != nullptr ? *kept : datum_.value.emplace<std::string>()).assign(text);
    }
    void pair(Vec2 both) const { list(std::array{both.x, both.y}, std::mem_fn(&Slot::number)); }
    void clock(std::optional<Tick> ticks) const {
        const Tick seconds = (ticks.value_or(0) + ticks_per_second - 1) / ticks_per_second;
        ticks ? text(pooled_format("{}:{:02}", seconds / 60, seconds % 60)) : clear();
    }

private:
    Datum& datum_;
};

PooledText hearts_of(const Round& round) {
    const int lives = round.lives.value_or(0);
    if (round.most_lives > news_tuning.most_hearts) {
        return pooled_format("❤️ {}", lives);
    }
    PooledText hearts;
    for (int heart = 0; heart < round.most_lives; ++heart) {
        hearts += heart < lives ? "❤️" : "🖤";
    }
    return hearts;
}

void add_film(const Slot& hud, const std::optional<Performance>& show, const Controls& controls) {
    hud["film"].flag(show.has_value());
    const CutsceneKey* words =
        show ? show->cutscene.key_at(CutsceneKey::Kind::words, show->seconds()) : nullptr;
    words != nullptr ? hud["words"].text(words->text) : hud["words"].clear();
    if (!show || !show->prompt) {
        return hud["prompt"].clear();
    }
    const CutsceneKey& key = show->cutscene.keys[*show->prompt];
    const bool is_built_in =
        key.action.empty() || std::ranges::contains(ButtonsState::built_in, key.action);
    const std::string control =
        !is_built_in                                ? controls.control_of(key.action)
        : controls.frame().device == Device::finger ? "Tap"
        : key.action == "press"
            ? std::string(said_for(controls.frame().device, {"Click", "Tap", "RT"}))
            : controls.control_of("jump");
    hud["prompt"]["control"].text(control + "!");
    hud["prompt"]["left"].number(
        progress(key.at + key.seconds + tick_seconds, key.at, show->seconds()));
}

void add_readouts(const Slot& hud, std::span<const Readout> readouts) {
    const auto is_a_meter = [](const Readout& each) { return each.share.has_value(); };
    hud["labels"].list(readouts | std::views::filter(std::not_fn(is_a_meter)),
                       [](const Slot& label, const Readout& each) { label.text(each.text); });
    hud["meters"].list(readouts | std::views::filter(is_a_meter),
                       [](const Slot& meter, const Readout& each) {
                           meter["text"].text(each.text);
                           meter["share"].number(each.share.value_or(0));
                           meter["colour"].text(name_of_paint(each.colour));
                       });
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

const Datum* RoundFacts::for_hud(const World& world, const Controls& controls,
                                 const Setting& setting) {
    const Systems& systems = world.systems();
    const Round& round = systems.rules.now();
    const Staging& staging = systems.theatre.now();
    const std::span<const Readout> readouts = systems.interface.now().readouts;
    const float fade = systems.theatre.fade_at(setting.tick);
    if (toasts_.empty() && pop_ups_.empty() && readouts.empty() && fade == 0 && !round.lives &&
        !round.left && !staging.performance) {
        return nullptr;
    }
    const Slot hud(hud_);
    hud["corner"].pair(setting.corner);
    hud["fade"]["amount"].number(fade);
    hud["fade"]["colour"].text(name_of_paint(staging.fade_colour));
    add_film(hud, staging.performance, controls);
    add_readouts(hud, staging.performance ? readouts.first(0) : readouts);
    const bool shows = round.shows_hud && !staging.performance;
    const float left = seconds_in(round.left.value_or(0));
    hud["hearts"].text(shows ? hearts_of(round) : "");
    hud["hurt"].flag(seconds_since_hurt_ < news_tuning.hurt_seconds);
    hud["clock"].clock(shows ? round.left : std::nullopt);
    hud["hurry"].flag(left <= news_tuning.hurry_seconds && left - std::floor(left) > 0.5f);
    add_news();
    return &hud_;
}

void RoundFacts::add_news() {
    const Slot hud(hud_);
    hud["toasts"].list(toasts_, [](const Slot& toast, const News& news) {
        toast["id"].id(news.id);
        toast["text"].text(news.text);
        toast["opacity"].number(news.age < news_tuning.toast_seconds - 0.4f ? 1 : 0);
    });
    hud["popUps"].list(pop_ups_, [](const Slot& pop_up, const News& news) {
        const float through = news.age / news_tuning.pop_up_seconds;
        const Vec2 flight{0.5f * through * sine(static_cast<float>(news.id % 64) * golden_angle),
                          -ease(Easing::out_cubic, through)};
        pop_up["id"].id(news.id);
        pop_up["text"].text(news.text);
        pop_up["at"]["x"].number(news.point.x);
        pop_up["at"]["y"].number(news.point.y);
        pop_up["at"]["z"].number(news.point.z);
        pop_up["colour"].text(name_of_paint(news.colour));
        pop_up["offset"].pair(flight * news_tuning.pop_up_rise);
        pop_up["scale"].number(ease(Easing::out_back, 5 * through));
        pop_up["opacity"].number(progress(1, 0.7f, through));
    });
}

const Datum* RoundFacts::for_ending(const World& world, const Setting& setting) {
    const Rules& rules = world.systems().rules;
    const Round& round = rules.now();
    const float since = seconds_in(world.now() - round.ended.value_or(world.now()));
    if (since < news_tuning.ending_delay || !round.shows_ending || round.wish ||
        world.systems().theatre.is_showing()) {
        return nullptr;
    }
    const bool has_won = round.phase == Round::Phase::won;
    const bool is_lone = round.game.levels.empty();
    const bool has_next = has_won && rules.next_level() != nullptr;
    const bool is_the_end =
        round.game.levels.size() > 1 && round.game.level == round.game.levels.back();
    const std::string_view usual_words = !has_won     ? "Oh no!"
                                         : is_the_end ? "You won them all!"
                                                      : "You win!";
    const Slot ending(ending_);
    ending["sign"].text(has_won ? "🏆" : "🙈");
    ending["sway"].number(has_won ? 7 * sine(std::fmod(3 * since, 2 * pi)) : 0);
    ending["words"].text(round.last_words.empty() ? usual_words : round.last_words);
    ending["score"].number(world.score());
    ending["time"].clock(round.on && has_won ? std::optional(round.played) : std::nullopt);
    ending["next"].flag(has_next);
    ending["again"].flag(true);
    ending["share"].flag(is_lone && setting.can_share);
    ending["stop"].flag(is_lone);
    ending["leave"].flag(!is_lone && !has_next);
    return &ending_;
}

const Datum& RoundFacts::of_game(const World& world) {
    const Round& round = world.systems().rules.now();
    const Slot game(game_);
    game["score"].number(world.score());
    round.lives ? game["lives"].number(*round.lives) : game["lives"].clear();
    game["time"].clock(round.played);
    game["timeLeft"].clock(round.left);
    game["level"].text(round.game.level);
    return game_;
}

const Datum& RoundFacts::of_keys(const World& world, const Controls& controls) {
    keys_ = {};
    keys_.set("jump", {controls.control_of("jump")});
    for (const ScriptAction& action : world.systems().buttons.defined()) {
        keys_.set(action.name, {controls.control_of(action.name)});
    }
    return keys_;
}

} // namespace romp
