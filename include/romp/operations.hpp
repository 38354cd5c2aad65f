// Every operation and event of the gameplay API. Made by `romp api --cpp`.
// clang-format off
#pragma once

#include <romp/function.hpp>

namespace romp::inline v1 {

/// Waits for some `seconds`, or one tick, while the game and this script's other hooks go on. This
/// returns at once, and calls `then` afterwards.
inline void wait(std::optional<Number> seconds, const Function& then, Site site = Site::here()) {
    detail::wait_for<0>("wait", site, {then, seconds});
}

/// Runs another of the game's scripts, once for this script, and gives what it returned.
inline Value require(Text name, Site site = Site::here()) {
    const auto given = detail::perform<1>("require", site, {name});
    return given[0].as<Value>();
}

/// A point or a direction, in metres with `y` up. It has + - * / and ==, and `:length()`,
/// `:normalized()`, `:dot(v)` and `:cross(v)`.
inline Vec vec(std::optional<Number> x = {}, std::optional<Number> y = {},
        std::optional<Number> z = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("Vec", site, {x, y, z});
    return given[0].as<Vec>();
}

/// Writes values in the console and the log.
inline void print(std::initializer_list<Value> values, Site site = Site::here()) {
    detail::perform<0>("print", site, {}, values);
}

/// A thing was clicked or tapped.
struct ClickedEvent {
    Thing thing;
    Vec point;
    Line block;
    Whole player;

    static ClickedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(), fields["block"].as<Line>(),
        fields["player"].as<Whole>()};
    }
};

/// A swung tool met a thing. `by` is the tool, whose recipe says what the hit does.
struct HitEvent {
    Thing target;
    Line by;
    Vec point;
    Vec push;
    Line block;
    Whole player;

    static HitEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["target"].as<Thing>(), fields["by"].as<Line>(), fields["point"].as<Vec>(),
        fields["push"].as<Vec>(), fields["block"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// A thing and an `other`, which is nil for the lawn, have just met at this `speed`.
struct TouchedEvent {
    Thing thing;
    Thing other;
    Vec point;
    Number speed;
    Vec normal;
    Line block;

    static TouchedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["other"].as<Thing>(), fields["point"].as<Vec>(),
        fields["speed"].as<Number>(), fields["normal"].as<Vec>(), fields["block"].as<Line>()};
    }
};

/// An `other` came into a zone, or into a thing that is a trigger.
struct EnteredEvent {
    Thing thing;
    Thing other;
    Line block;

    static EnteredEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["other"].as<Thing>(),
        fields["block"].as<Line>()};
    }
};

/// An `other` went out of one, or was removed inside it.
struct LeftEvent {
    Thing thing;
    Thing other;
    Line block;

    static LeftEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["other"].as<Thing>(),
        fields["block"].as<Line>()};
    }
};

/// A button, or `play.switch` in the recipe of an `other`, switched a thing.
struct SwitchedEvent {
    Thing thing;
    Thing other;
    Line block;

    static SwitchedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["other"].as<Thing>(),
        fields["block"].as<Line>()};
    }
};

/// A creature fell, from any cause.
struct FellOverEvent {
    Thing thing;
    Line block;

    static FellOverEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["block"].as<Line>()};
    }
};

/// A creature that was down is on its feet again.
struct StoodUpEvent {
    Thing thing;
    Line block;

    static StoodUpEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["block"].as<Line>()};
    }
};

/// A thing was put down, loaded, or brought back by undo. `play.spawn` doesn't count.
struct PlacedEvent {
    Thing thing;
    Vec point;
    Line block;

    static PlacedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(), fields["block"].as<Line>()};
    }
};

/// A tool was tapped on a thing, or drawn from it to an `other`. Nil is the lawn. What its hooks do
/// at once is saved, and is one step of undo.
struct UsedEvent {
    Thing thing;
    Vec point;
    Vec normal;
    Thing other;
    Vec other_point;
    Line by;
    Whole player;

    static UsedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(), fields["normal"].as<Vec>(),
        fields["other"].as<Thing>(), fields["otherPoint"].as<Vec>(), fields["by"].as<Line>(),
        fields["player"].as<Whole>()};
    }
};

/// A prop broke, for the first time. The `other` is what hit it, at this `speed`.
struct BrokeEvent {
    Thing thing;
    Thing other;
    Vec point;
    Number speed;
    Line block;

    static BrokeEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["other"].as<Thing>(), fields["point"].as<Vec>(),
        fields["speed"].as<Number>(), fields["block"].as<Line>()};
    }
};

/// The same for each dent in metal.
struct DentedEvent {
    Thing thing;
    Thing other;
    Vec point;
    Number speed;
    Line block;

    static DentedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["other"].as<Thing>(), fields["point"].as<Vec>(),
        fields["speed"].as<Number>(), fields["block"].as<Line>()};
    }
};

/// A prop or a creature began to burn.
struct CaughtFireEvent {
    Thing thing;
    Vec point;
    Line block;

    static CaughtFireEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(), fields["block"].as<Line>()};
    }
};

/// A prop has burnt down to ash.
struct BurntOutEvent {
    Thing thing;
    Vec point;
    Line block;

    static BurntOutEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(), fields["block"].as<Line>()};
    }
};

/// A prop has melted down to a puddle.
struct MeltedEvent {
    Thing thing;
    Vec point;
    Line block;

    static MeltedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(), fields["block"].as<Line>()};
    }
};

/// A thing fell into the sea or a pond.
struct SplashedEvent {
    Thing thing;
    Vec point;
    Number speed;
    Line block;

    static SplashedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["point"].as<Vec>(),
        fields["speed"].as<Number>(), fields["block"].as<Line>()};
    }
};

/// A `rider` sat down on a thing's seat.
struct GotOnEvent {
    Thing thing;
    Thing rider;
    Line block;

    static GotOnEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["rider"].as<Thing>(),
        fields["block"].as<Line>()};
    }
};

/// A `rider` left it, or was thrown.
struct GotOffEvent {
    Thing thing;
    Thing rider;
    Line block;

    static GotOffEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["thing"].as<Thing>(), fields["rider"].as<Thing>(),
        fields["block"].as<Line>()};
    }
};

/// A creature has noticed `what`.
struct SpottedEvent {
    Thing who;
    Thing what;

    static SpottedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["what"].as<Thing>()};
    }
};

/// A creature hasn't seen `what` for 3 s.
struct LostSightEvent {
    Thing who;
    Thing what;

    static LostSightEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["what"].as<Thing>()};
    }
};

/// A creature heard a noise.
struct HeardEvent {
    Thing who;
    Vec where;
    Thing by;

    static HeardEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["where"].as<Vec>(), fields["by"].as<Thing>()};
    }
};

/// `what` was thrown or flung within 40 m of a creature that isn't busy with an order.
struct SawThrowEvent {
    Thing who;
    Thing what;

    static SawThrowEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["what"].as<Thing>()};
    }
};

/// A creature began to flee.
struct ScaredEvent {
    Thing who;
    Thing of;

    static ScaredEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["of"].as<Thing>()};
    }
};

/// A creature stopped fleeing.
struct CalmedEvent {
    Thing who;

    static CalmedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>()};
    }
};

/// A creature has its `target` in reach. Any harm is up to you.
struct AttacksEvent {
    Thing who;
    Thing target;

    static AttacksEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["target"].as<Thing>()};
    }
};

/// A creature has done a `moveTo`, a `goTo`, a `fetch` or a `bring`.
struct ArrivedEvent {
    Thing who;
    Vec at;
    Thing thing;

    static ArrivedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["at"].as<Vec>(), fields["thing"].as<Thing>()};
    }
};

/// A `nav.moveTo` has ended for a `reason`: "no way", "too far", "nowhere to stand", "off the map"
/// or "stuck".
struct FailedEvent {
    Thing who;
    Vec at;
    Line reason;

    static FailedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["at"].as<Vec>(), fields["reason"].as<Line>()};
    }
};

/// A creature has begun another action.
struct StartsDoingEvent {
    Thing who;
    Line action;

    static StartsDoingEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["who"].as<Thing>(), fields["action"].as<Line>()};
    }
};

/// A button or a stepper was pressed. `step` is -1 or 1 for a stepper, and 0 for a button.
struct PanelPressedEvent {
    Line row;
    Number step;
    Whole player;

    static PanelPressedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["row"].as<Line>(), fields["step"].as<Number>(),
        fields["player"].as<Whole>()};
    }
};

/// A thing's clip has come to a mark that `models.event` made. One that doesn't loop has a last
/// mark called "end".
struct AnimEventEvent {
    Thing instance;
    Line clip;
    Line name;

    static AnimEventEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["instance"].as<Thing>(), fields["clip"].as<Line>(),
        fields["name"].as<Line>()};
    }
};

/// Like Touched, but once for the pair, and at most 32 times a tick.
struct ContactEvent {
    Thing a;
    Thing b;
    Number speed;
    Line material_a;
    Line material_b;
    Vec pos;

    static ContactEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["a"].as<Thing>(), fields["b"].as<Thing>(), fields["speed"].as<Number>(),
        fields["materialA"].as<Line>(), fields["materialB"].as<Line>(), fields["pos"].as<Vec>()};
    }
};

/// The level has started as a round.
struct BeganEvent {

    static BeganEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {};
    }
};

/// `game.win` ended it.
struct WonEvent {
    Line words;

    static WonEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["words"].as<Line>()};
    }
};

/// `game.lose`, the last life or the clock ended it.
struct LostEvent {
    Line words;

    static LostEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["words"].as<Line>()};
    }
};

/// It was lost at this `point`.
struct LifeLostEvent {
    Vec point;
    Whole player;

    static LifeLostEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["point"].as<Vec>(), fields["player"].as<Whole>()};
    }
};

/// The countdown has reached 0.
struct TimeUpEvent {

    static TimeUpEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {};
    }
};

/// One of the game's actions went down.
struct ActionEvent {
    Line action;
    Whole player;

    static ActionEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["action"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// It came up again.
struct ActionEndedEvent {
    Line action;
    Whole player;

    static ActionEndedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["action"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// One that doesn't repeat has come to its end.
struct TweenDoneEvent {
    Whole tween;
    Thing thing;

    static TweenDoneEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["tween"].as<Whole>(), fields["thing"].as<Thing>()};
    }
};

/// A cutscene has come to an event key.
struct CutsceneEventEvent {
    Line cutscene;
    Line name;

    static CutsceneEventEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["cutscene"].as<Line>(), fields["name"].as<Line>()};
    }
};

/// A cutscene's prompt was pressed in time, which is `ok`, or ran out.
struct PromptAnsweredEvent {
    Line cutscene;
    Line name;
    bool ok;

    static PromptAnsweredEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["cutscene"].as<Line>(), fields["name"].as<Line>(), fields["ok"].as<bool>()};
    }
};

/// It ran to its end, or was skipped.
struct CutsceneEndedEvent {
    Line cutscene;

    static CutsceneEndedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["cutscene"].as<Line>()};
    }
};

/// A button was pressed. `index` is its place in a list, or nil.
struct UiPressedEvent {
    Line screen;
    Line id;
    Whole index;
    Whole player;

    static UiPressedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["screen"].as<Line>(), fields["id"].as<Line>(), fields["index"].as<Whole>(),
        fields["player"].as<Whole>()};
    }
};

/// A slider or a check has a new `value`, from 0 to 1.
struct UiChangedEvent {
    Line screen;
    Line id;
    Whole index;
    Number value;
    Whole player;

    static UiChangedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["screen"].as<Line>(), fields["id"].as<Line>(), fields["index"].as<Whole>(),
        fields["value"].as<Number>(), fields["player"].as<Whole>()};
    }
};

/// The player has finished typing in a field.
struct UiTypedEvent {
    Line screen;
    Line id;
    Whole index;
    Line text;
    Whole player;

    static UiTypedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["screen"].as<Line>(), fields["id"].as<Line>(), fields["index"].as<Whole>(),
        fields["text"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// What was dragged `from` one widget was dropped on one that accepts it.
struct UiDroppedEvent {
    Line screen;
    Line id;
    Whole index;
    Line from;
    Whole from_index;
    Whole player;

    static UiDroppedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["screen"].as<Line>(), fields["id"].as<Line>(), fields["index"].as<Whole>(),
        fields["from"].as<Line>(), fields["fromIndex"].as<Whole>(), fields["player"].as<Whole>()};
    }
};

/// Esc or B has closed a screen that `closes`.
struct UiBackEvent {
    Line screen;
    Whole player;

    static UiBackEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["screen"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// On this machine or over a network.
struct PlayerJoinedEvent {
    Line name;
    Whole player;

    static PlayerJoinedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["name"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// Their walker has gone already.
struct PlayerLeftEvent {
    Line name;
    Whole player;

    static PlayerLeftEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["name"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// A line of chat. `player` is nil for `net.say`.
struct ChatEvent {
    Line text;
    Whole player;

    static ChatEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["text"].as<Line>(), fields["player"].as<Whole>()};
    }
};

/// From `net.send`, or from a player who typed such a line as `/vote 3` in the chat.
struct MessageEvent {
    Line name;
    Value value;
    Whole player;

    static MessageEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["name"].as<Line>(), fields["value"].as<Value>(),
        fields["player"].as<Whole>()};
    }
};

namespace ai {

/// A creature starts to think and feel as that species does. False for an unknown species, for a
/// prop, and for the walking player.
inline bool add(Thing thing, std::optional<Text> species = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.add", site, {thing, species});
    return given[0].as<bool>();
}

/// Sets a trait of its temperament, from 0 to 1.
inline void set_mood(Thing thing, Text trait, std::optional<Number> value = {},
        Site site = Site::here()) {
    detail::perform<0>("ai.setMood", site, {thing, trait, value});
}

/// How it feels about every one of a species or a block, or about "you", a loud "noise", or
/// "anyone" of another species. One that is friendly to you follows you.
inline void feel_about(Thing thing, Text kind, std::optional<Text> attitude = {},
        Site site = Site::here()) {
    detail::perform<0>("ai.feelAbout", site, {thing, kind, attitude});
}

/// How it feels about one other thing, whatever that is.
inline void feel(Thing thing, Thing other, std::optional<Text> attitude = {},
        Site site = Site::here()) {
    detail::perform<0>("ai.feel", site, {thing, other, attitude});
}

/// It stands still, and `play.walk` works on it again. False if it had no mind.
inline bool remove(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.remove", site, {thing});
    return given[0].as<bool>();
}

/// Those on different teams fight. 0 is no team.
inline void set_team(Thing thing, std::optional<Whole> team = {}, Site site = Site::here()) {
    detail::perform<0>("ai.setTeam", site, {thing, team});
}

/// From 0 to 1, which is worst. False with no mind, or for an unknown need.
inline bool set_need(Thing thing, Text need, std::optional<Number> value = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.setNeed", site, {thing, need, value});
    return given[0].as<bool>();
}

/// From 0 to 1, or nil with no mind.
inline std::optional<Number> need(Thing thing, Text need, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.need", site, {thing, need});
    return given[0].as<std::optional<Number>>();
}

/// The name of its action, or nil with no mind.
inline std::optional<Text> doing(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.doing", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// Whether it has seen `other` in the last 3 s.
inline bool knows(Thing thing, Thing other, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.knows", site, {thing, other});
    return given[0].as<bool>();
}

/// A number of your own that its lessons can go by. False with no mind, or for a 17th name.
inline bool set_input(Thing thing, Text name, std::optional<Number> value = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.setInput", site, {thing, name, value});
    return given[0].as<bool>();
}

/// Notes for its species that this is the action for the needs, concerns and inputs that it has
/// now. False with no mind, or for an action that it can't choose.
inline bool teach(Thing thing, Text action, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.teach", site, {thing, action});
    return given[0].as<bool>();
}

/// A species learns from its last 256 examples, and goes by them. Gives the share of them that it
/// gets right.
inline Number learn(Text species, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.learn", site, {species});
    return given[0].as<Number>();
}

/// A species goes by its instincts again. Its examples are kept.
inline void unlearn(Text species, Site site = Site::here()) {
    detail::perform<0>("ai.unlearn", site, {species});
}

/// Adds a species, or amends the one with that `id`. See [Minds](minds.md#species) for the keys.
inline void define_species(const Table& species, Site site = Site::here()) {
    detail::perform<0>("ai.defineSpecies", site, {species});
}

/// A list of their ids.
inline Value species(Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.species", site, {});
    return given[0].as<Value>();
}

/// A creature goes to within 1 m of `pos`, and raises Arrived. Any order gives a mind to one that
/// has none.
inline void go_to(Thing thing, Vec pos, std::optional<bool> run = {}, Site site = Site::here()) {
    detail::perform<0>("ai.goTo", site, {thing, pos, run});
}

/// It keeps within `distance`, from 0.5 to 50 m, of any thing.
inline void follow(Thing thing, Thing leader, std::optional<Number> distance = {},
        Site site = Site::here()) {
    detail::perform<0>("ai.follow", site, {thing, leader, distance});
}

/// It chases a thing, and raises Attacks about once a second while that is in reach.
inline void attack(Thing thing, Thing target, Site site = Site::here()) {
    detail::perform<0>("ai.attack", site, {thing, target});
}

/// It keeps to `pos`, or to where it is now.
inline void hold(Thing thing, std::optional<Vec> pos = {}, Site site = Site::here()) {
    detail::perform<0>("ai.hold", site, {thing, pos});
}

/// It runs until it is 12 m from a thing.
inline void flee(Thing thing, Thing from, Site site = Site::here()) {
    detail::perform<0>("ai.flee", site, {thing, from});
}

/// It runs up to a thing, or walks if `run` is false, and raises Arrived.
inline void fetch(Thing thing, Thing target, std::optional<bool> run = {},
        Site site = Site::here()) {
    detail::perform<0>("ai.fetch", site, {thing, target, run});
}

/// It carries a thing to you in its mouth, drops it, and raises Arrived. False unless that is a
/// loose prop of up to 0.75 m with no joints.
inline bool bring(Thing thing, Thing what, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.bring", site, {thing, what});
    return given[0].as<bool>();
}

/// Cancels its order.
inline void free(Thing thing, Site site = Site::here()) {
    detail::perform<0>("ai.free", site, {thing});
}

/// Every creature comes and stands round a thing, until the time is up or it has gone. Then each
/// goes back to what it was doing.
inline bool gather(Thing thing, Number seconds, Site site = Site::here()) {
    const auto given = detail::perform<1>("ai.gather", site, {thing, seconds});
    return given[0].as<bool>();
}

/// Minds within `loudness` metres, up to 200, hear it. Steps are 2, the bat 12 and a bark 25. From
/// 5 it startles. The player hears nothing.
inline void noise(Vec pos, std::optional<Number> loudness = {}, Thing by = {},
        Site site = Site::here()) {
    detail::perform<0>("ai.noise", site, {pos, loudness, by});
}

} // namespace ai

namespace audio {

/// Plays a built-in tune or a file of the game's `sounds` folder, round and round, fading from the
/// last. With no `name`, it stops.
inline void music(std::optional<Text> name = {}, std::optional<Number> volume = {},
        Site site = Site::here()) {
    detail::perform<0>("audio.music", site, {name, volume});
}

/// Plays a file of the `sounds` folder, of up to 30 seconds, at `pos` or by the player.
inline void play(Text name, std::optional<Vec> pos = {}, std::optional<Number> volume = {},
        Site site = Site::here()) {
    detail::perform<0>("audio.play", site, {name, pos, volume});
}

} // namespace audio

namespace block {

/// Says what a block is: its picture, body and material. It begins the block's file.
inline void define(const Table& definition, Site site = Site::here()) {
    detail::perform<0>("block.define", site, {definition});
}

} // namespace block

namespace camera {

/// Whether Walk is seen through the player's eyes, or from behind them.
inline void first_person(bool on, std::optional<Whole> player = {}, Site site = Site::here()) {
    detail::perform<0>("camera.firstPerson", site, {on, player});
}

/// The flying camera keeps a thing in view from `distance`, or 6 m, looking along `yaw`. The player
/// can still turn it and zoom.
inline bool follow(Thing thing, std::optional<Number> distance = {}, std::optional<Number> yaw = {},
        std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("camera.follow", site, {thing, distance, yaw, player});
    return given[0].as<bool>();
}

/// The camera stops following, or leaves its shot.
inline void free(std::optional<Whole> player = {}, Site site = Site::here()) {
    detail::perform<0>("camera.free", site, {player});
}

/// Where the camera is.
inline Vec position(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("camera.position", site, {player});
    return given[0].as<Vec>();
}

/// The point that the camera looks at.
inline Vec target(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("camera.target", site, {player});
    return given[0].as<Vec>();
}

/// The way that the camera looks, 1 long.
inline Vec forward(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("camera.forward", site, {player});
    return given[0].as<Vec>();
}

/// Takes the camera to `eye`, looking at `target`, at once or over some `seconds`, until
/// `camera.free`. `fov` is in degrees.
inline void shot(Vec eye, Vec target, std::optional<Number> seconds = {},
        std::optional<Text> ease = {}, std::optional<Number> fov = {}, Site site = Site::here()) {
    detail::perform<0>("camera.shot", site, {eye, target, seconds, ease, fov});
}

/// Covers the world with black or a `colour`, from 0, which is clear, to 1.
inline void fade(Number amount, std::optional<Number> seconds = {}, std::optional<Text> colour = {},
        Site site = Site::here()) {
    detail::perform<0>("camera.fade", site, {amount, seconds, colour});
}

} // namespace camera

namespace clock {

/// From now on the sky follows the clock, from 0 to 24. It takes over from the mood and from the
/// level's own sun.
inline void set(Number hour, std::optional<Number> seconds = {}, Site site = Site::here()) {
    detail::perform<0>("clock.set", site, {hour, seconds});
}

/// Runs the clock, from 9 if it has no hour. A day takes `length` seconds, or 240.
inline void start(std::optional<Number> length = {}, Site site = Site::here()) {
    detail::perform<0>("clock.start", site, {length});
}

/// The clock stands still.
inline void pause(Site site = Site::here()) {
    detail::perform<0>("clock.pause", site, {});
}

/// The sky follows the mood again.
inline void stop(std::optional<Number> seconds = {}, Site site = Site::here()) {
    detail::perform<0>("clock.stop", site, {seconds});
}

/// From 0 to 24, or nil while a mood rules.
inline std::optional<Number> time(Site site = Site::here()) {
    const auto given = detail::perform<1>("clock.time", site, {});
    return given[0].as<std::optional<Number>>();
}

/// Whether the sun is up, or for a mood, whether it has no stars.
inline bool is_day(Site site = Site::here()) {
    const auto given = detail::perform<1>("clock.isDay", site, {});
    return given[0].as<bool>();
}

} // namespace clock

namespace cutscene {

/// It has the camera, and the player and the clock wait.
inline void play(Text name, Site site = Site::here()) {
    detail::perform<0>("cutscene.play", site, {name});
}

/// Ends it. Its remaining events happen at once.
inline bool skip(Site site = Site::here()) {
    const auto given = detail::perform<1>("cutscene.skip", site, {});
    return given[0].as<bool>();
}

/// Describes one by its `name` and `keys`. Build's timeline writes this for you.
inline void define(const Table& definition, Site site = Site::here()) {
    detail::perform<0>("cutscene.define", site, {definition});
}

/// The name of the one that is, or nil.
inline std::optional<Text> playing(Site site = Site::here()) {
    const auto given = detail::perform<1>("cutscene.playing", site, {});
    return given[0].as<std::optional<Text>>();
}

} // namespace cutscene

namespace decal {

/// Leaves a mark `size` metres across on the lawn under `pos`, or on `thing` where it faces
/// `normal`. Past 256, or 24 on one thing, the oldest goes.
inline Whole place(Text name, Vec pos, std::optional<Vec> normal = {},
        std::optional<Number> size = {}, Thing thing = {}, std::optional<Text> colour = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("decal.place", site, {name, pos, normal, size, thing,
        colour});
    return given[0].as<Whole>();
}

/// False if it has gone.
inline bool remove(Whole mark, Site site = Site::here()) {
    const auto given = detail::perform<1>("decal.remove", site, {mark});
    return given[0].as<bool>();
}

/// Whoever left them.
inline void clear(Site site = Site::here()) {
    detail::perform<0>("decal.clear", site, {});
}

/// How many marks there are.
inline Whole count(Site site = Site::here()) {
    const auto given = detail::perform<1>("decal.count", site, {});
    return given[0].as<Whole>();
}

/// A list of their names.
inline Value textures(Site site = Site::here()) {
    const auto given = detail::perform<1>("decal.textures", site, {});
    return given[0].as<Value>();
}

} // namespace decal

namespace fx {

/// Shows a burst at `pos`, `size` times as big as usual. With no `colour` or `direction`, it takes
/// the paint of `thing` and the way that faces.
inline void play(Text name, Vec pos, Thing thing = {}, std::optional<Number> size = {},
        std::optional<Text> colour = {}, std::optional<Vec> direction = {},
        Site site = Site::here()) {
    detail::perform<0>("fx.play", site, {name, pos, thing, size, colour, direction});
}

/// Keeps an effect going until it is stopped, or its script or `thing` goes. It moves with `thing`,
/// and with no `pos` comes from all over it. Nil past 256.
inline Whole start(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> size = {}, std::optional<Text> colour = {},
        std::optional<Vec> direction = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("fx.start", site, {name, pos, thing, size, colour,
        direction});
    return given[0].as<Whole>();
}

/// False if it has stopped.
inline bool move(Whole emitter, Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("fx.move", site, {emitter, pos});
    return given[0].as<bool>();
}

/// The particles that are out live their lives.
inline bool stop(Whole emitter, Site site = Site::here()) {
    const auto given = detail::perform<1>("fx.stop", site, {emitter});
    return given[0].as<bool>();
}

/// Sets the world's wind, up to 30 m/s along each axis, and gives it. With no `velocity` it only
/// gives it.
inline Vec wind(std::optional<Vec> velocity = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("fx.wind", site, {velocity});
    return given[0].as<Vec>();
}

/// Adds an effect, or stands in for the one with that `id`, while its script runs. See
/// [Effects](effects.md#defining-one) for the keys.
inline void define(const Table& effect, Site site = Site::here()) {
    detail::perform<0>("fx.define", site, {effect});
}

/// How many emitters are running.
inline Whole count(Site site = Site::here()) {
    const auto given = detail::perform<1>("fx.count", site, {});
    return given[0].as<Whole>();
}

/// A list of their ids.
inline Value names(Site site = Site::here()) {
    const auto given = detail::perform<1>("fx.names", site, {});
    return given[0].as<Value>();
}

} // namespace fx

namespace game {

/// Ends the round with a fanfare, and these `words` on its card. False if it is over already.
inline bool win(const Value& words = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("game.win", site, {words});
    return given[0].as<bool>();
}

/// Ends the round the other way.
inline bool lose(const Value& words = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("game.lose", site, {words});
    return given[0].as<bool>();
}

/// The level starts afresh as a round, on the next tick.
inline void restart(Site site = Site::here()) {
    detail::perform<0>("game.restart", site, {});
}

/// Gives the players from 1 to 99 lives between them. With nil, as at first, they never run out.
inline void set_lives(std::optional<Whole> lives = {}, Site site = Site::here()) {
    detail::perform<0>("game.setLives", site, {lives});
}

/// The player comes back at the checkpoint a second later, or with no life left, loses. False until
/// they are back.
inline bool lose_life(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("game.loseLife", site, {player});
    return given[0].as<bool>();
}

/// Where the player comes back, facing `yaw` or else as they do now. As a round begins, it is where
/// they start.
inline void checkpoint(Vec pos, std::optional<Number> yaw = {}, Site site = Site::here()) {
    detail::perform<0>("game.checkpoint", site, {pos, yaw});
}

/// Puts so many `seconds` on the clock, or with nil, takes it away. At 0 it raises TimeUp, and the
/// round is lost unless a hook gives more.
inline void countdown(std::optional<Number> seconds = {}, Site site = Site::here()) {
    detail::perform<0>("game.countdown", site, {seconds});
}

/// Says that the game has its own `hud`, in place of the score, hearts and clock, or its own
/// `ending`, in place of the card.
inline void draw_own(bool hud, bool ending, Site site = Site::here()) {
    detail::perform<0>("game.drawOwn", site, {hud, ending});
}

/// "playing", "won" or "lost", or "free" while there is no round.
inline Text state(Site site = Site::here()) {
    const auto given = detail::perform<1>("game.state", site, {});
    return given[0].as<Text>();
}

/// Nil if they never run out.
inline std::optional<Whole> lives(Site site = Site::here()) {
    const auto given = detail::perform<1>("game.lives", site, {});
    return given[0].as<std::optional<Whole>>();
}

/// The seconds on the clock, or nil.
inline std::optional<Number> time_left(Site site = Site::here()) {
    const auto given = detail::perform<1>("game.timeLeft", site, {});
    return given[0].as<std::optional<Number>>();
}

/// The seconds that the round has lasted, less its cutscenes.
inline Number time(Site site = Site::here()) {
    const auto given = detail::perform<1>("game.time", site, {});
    return given[0].as<Number>();
}

/// Keeps the level's name, the score, the lives, the checkpoint and any `data` of your own in a
/// `slot`.
inline void save(const Value& slot, const Value& data = {}, Site site = Site::here()) {
    detail::perform<0>("game.save", site, {slot, data});
}

/// Opens that level afresh, with what was saved. False if the slot is empty.
inline bool load(const Value& slot, Site site = Site::here()) {
    const auto given = detail::perform<1>("game.load", site, {slot});
    return given[0].as<bool>();
}

/// Empties a slot.
inline void erase(const Value& slot, Site site = Site::here()) {
    detail::perform<0>("game.erase", site, {slot});
}

/// A list of the slots in use. "auto" is written as each level after the first begins.
inline Table saves(Site site = Site::here()) {
    const auto given = detail::perform<1>("game.saves", site, {});
    return given[0].as<Table>();
}

/// The `data` of the saved game that this round began from, or nil.
inline Value loaded(Site site = Site::here()) {
    const auto given = detail::perform<1>("game.loaded", site, {});
    return given[0].as<Value>();
}

/// Ticks come from 0.05 to 2 times as often. What they do is the same.
inline void set_speed(Number speed, Site site = Site::here()) {
    detail::perform<0>("game.setSpeed", site, {speed});
}

} // namespace game

namespace hook {

/// Calls `fn` at each `event`. It takes the place of this script's hook with the same event and
/// `name`.
inline void add(Text event, const Value& name, const Function& fn, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {event, name, fn});
}

/// Takes away one of this script's hooks.
inline void remove(Text event, const Value& name, Site site = Site::here()) {
    detail::perform<0>("hook.Remove", site, {event, name});
}

/// Calls every script's hooks for an `event` of your own, in the order they were added. One that
/// returns something stops the rest, and up to 3 of its values come back.
inline Value run(Text event, std::initializer_list<Value> values = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("hook.Run", site, {event}, values);
    return given[0].as<Value>();
}

/// This script's hooks, by event and then by name.
inline Table get_table(Site site = Site::here()) {
    const auto given = detail::perform<1>("hook.GetTable", site, {});
    return given[0].as<Table>();
}

} // namespace hook

namespace input {

/// Adds an action with its usual `controls`, which the player can rebind. A finger gets a button
/// with its `label`. Every round has "press" and "jump".
inline void define(Text action, const Value& label, Text controls, Site site = Site::here()) {
    detail::perform<0>("input.define", site, {action, label, controls});
}

/// While nobody walks, the stick and the walking keys steer `input.stick` and not the camera, and a
/// finger gets a stick. With no `player` it is for all.
inline void use_stick(bool on, std::optional<Whole> player = {}, Site site = Site::here()) {
    detail::perform<0>("input.useStick", site, {on, player});
}

/// Whether an action went down in this tick.
inline bool pressed(Text action, std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("input.pressed", site, {action, player});
    return given[0].as<bool>();
}

/// Whether it came up in this tick.
inline bool released(Text action, std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("input.released", site, {action, player});
    return given[0].as<bool>();
}

/// Whether it is down.
inline bool held(Text action, std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("input.held", site, {action, player});
    return given[0].as<bool>();
}

/// From 0 to 1. Only a trigger or a stick gives anything in between.
inline Number value(Text action, std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("input.value", site, {action, player});
    return given[0].as<Number>();
}

/// The way over the ground that the stick points, as the camera sees it, up to 1 long.
inline Vec stick(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("input.stick", site, {player});
    return given[0].as<Vec>();
}

struct pointer_result {
    std::optional<Vec> point;
    Thing thing;
};
/// The point that the pointer is on during a round, and the thing there. Nil for the sky.
inline pointer_result pointer(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<2>("input.pointer", site, {player});
    return {given[0].as<std::optional<Vec>>(), given[1].as<Thing>()};
}

/// "mouse", "finger" or "pad": the one last used.
inline Text style(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("input.style", site, {player});
    return given[0].as<Text>();
}

} // namespace input

namespace jiggle {

/// Sets how a thing's ears, tail, hair and belly swing. A prop with none wobbles as a whole.
/// `amount` (0 to 3), `stiffness` and `damping` (0.25 to 4) are times the usual, and `limit` is the
/// most that a bone turns, in degrees. What is left out stays as it is.
inline bool set(Thing thing, std::optional<Number> amount = {},
        std::optional<Number> stiffness = {}, std::optional<Number> damping = {},
        std::optional<Number> limit = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("jiggle.set", site, {thing, amount, stiffness, damping,
        limit});
    return given[0].as<bool>();
}

/// Makes a bone of an imported model swing, with all that hangs from it. False if the thing has no
/// such model.
inline bool add(Thing thing, Text bone, Site site = Site::here()) {
    const auto given = detail::perform<1>("jiggle.add", site, {thing, bone});
    return given[0].as<bool>();
}

/// Takes away a thing's own jiggle settings.
inline bool reset(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("jiggle.reset", site, {thing});
    return given[0].as<bool>();
}

/// Sets whatever jiggles on a thing swinging, as a tap does.
inline bool shake(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("jiggle.shake", site, {thing});
    return given[0].as<bool>();
}

/// A thing's `amount`, or nil if it has no settings of its own.
inline std::optional<Number> amount(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("jiggle.amount", site, {thing});
    return given[0].as<std::optional<Number>>();
}

/// A list of the names that `jiggle.add` takes for a thing.
inline Value bones(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("jiggle.bones", site, {thing});
    return given[0].as<Value>();
}

} // namespace jiggle

namespace kke {

/// Seconds since the level began.
inline Number time(Site site = Site::here()) {
    const auto given = detail::perform<1>("kke.time", site, {});
    return given[0].as<Number>();
}

/// The seconds in one tick: a sixtieth.
inline Number dt(Site site = Site::here()) {
    const auto given = detail::perform<1>("kke.dt", site, {});
    return given[0].as<Number>();
}

/// The same as `print`.
inline void log(std::initializer_list<Value> values, Site site = Site::here()) {
    detail::perform<0>("kke.log", site, {}, values);
}

} // namespace kke

namespace light {

/// Makes a thing shine, with a `brightness` from 0, which is off, to 10. "warm" is lamplight.
inline bool set(Thing thing, Number brightness, std::optional<Text> colour = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("light.set", site, {thing, brightness, colour});
    return given[0].as<bool>();
}

} // namespace light

namespace liquid {

/// Pours a stream, for a second unless told otherwise. Its `width` is from 0.05 to 1 m. False if
/// 256 are pouring already.
inline bool pour(Text liquid, Vec from, std::optional<Vec> velocity = {},
        std::optional<Number> seconds = {}, std::optional<Number> width = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("liquid.pour", site, {liquid, from, velocity, seconds,
        width});
    return given[0].as<bool>();
}

/// Fills a box that stands on `pos`.
inline void fill(Text liquid, Vec pos, Vec size, Site site = Site::here()) {
    detail::perform<0>("liquid.fill", site, {liquid, pos, size});
}

/// Takes away every drop, and ends every stream.
inline void clear(Site site = Site::here()) {
    detail::perform<0>("liquid.clear", site, {});
}

/// How many drops there may be before the oldest go: up to 60,000, and 5,000 to begin with. A crate
/// holds a thousand.
inline void budget(Whole drops, Site site = Site::here()) {
    detail::perform<0>("liquid.budget", site, {drops});
}

/// Draws each drop as a ball, in place of one smooth surface.
inline void show_drops(bool apart, Site site = Site::here()) {
    detail::perform<0>("liquid.showDrops", site, {apart});
}

/// Tunes the liquid with this `id`, or adds one that is `like` another. The manual's page on
/// liquids lists the keys.
inline void define(const Table& definition, Site site = Site::here()) {
    detail::perform<0>("liquid.define", site, {definition});
}

/// How many drops there are, of one liquid or of all.
inline Whole count(std::optional<Text> liquid = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("liquid.count", site, {liquid});
    return given[0].as<Whole>();
}

/// The liquid that is there, set or not, or nil.
inline std::optional<Text> at(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("liquid.at", site, {pos});
    return given[0].as<std::optional<Text>>();
}

/// Of the liquid that is there, in degrees Celsius, or nil.
inline std::optional<Number> temperature(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("liquid.temperature", site, {pos});
    return given[0].as<std::optional<Number>>();
}

} // namespace liquid

namespace material {

/// Tunes the material with this `id`, or adds one that is `like` another. The manual's page on
/// breaking lists the keys.
inline void define(const Table& definition, Site site = Site::here()) {
    detail::perform<0>("material.define", site, {definition});
}

/// A list of the materials' ids.
inline Table names(Site site = Site::here()) {
    const auto given = detail::perform<1>("material.names", site, {});
    return given[0].as<Table>();
}

} // namespace material

namespace math {

/// `value` moved toward `goal` by at most `step`.
inline Number approach(Number value, Number goal, Number step, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.approach", site, {value, goal, step});
    return given[0].as<Number>();
}

/// The same for degrees, the short way round. It is from -180 to 180.
inline Number approach_angle(Number angle, Number goal, Number step, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.approachAngle", site, {angle, goal, step});
    return given[0].as<Number>();
}

/// 0 within `size` of the middle, and from there smoothly out to 1 or -1.
inline Number dead_zone(Number value, Number size, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.deadZone", site, {value, size});
    return given[0].as<Number>();
}

/// The same for a stick, which keeps its direction.
inline Vec round_dead_zone(Vec stick, Number size, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.roundDeadZone", site, {stick, size});
    return given[0].as<Vec>();
}

/// `value`, but from `low` to `high`.
inline Number clamp(Number value, Number low, Number high, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.clamp", site, {value, low, high});
    return given[0].as<Number>();
}

/// `from` at an `amount` of 0, and `to` at 1.
inline Number lerp(Number from, Number to, Number amount, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.lerp", site, {from, to, amount});
    return given[0].as<Number>();
}

/// The yaw that faces a direction: 0 for +Z, and 90 for +X.
inline Number yaw(Vec direction, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.yaw", site, {direction});
    return given[0].as<Number>();
}

/// The way that a yaw faces, 1 long.
inline Vec direction(Number yaw, Site site = Site::here()) {
    const auto given = detail::perform<1>("math.direction", site, {yaw});
    return given[0].as<Vec>();
}

/// As in any Lua, a whole number from `low` to `high`. The level's seed decides which.
inline Number random(std::optional<Whole> low = {}, std::optional<Whole> high = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("math.random", site, {low, high});
    return given[0].as<Number>();
}

} // namespace math

namespace models {

/// Fades to one of a model's clips over `fade` seconds, or with no `clip`, back out of them. It
/// loops, unless `loop` is false. A creature can borrow the clips of another thing of its kind,
/// `from`. False if it has no clips, can't borrow those, or is off its feet.
inline bool play(Thing thing, std::optional<Text> clip = {}, std::optional<bool> loop = {},
        std::optional<Number> speed = {}, std::optional<Number> fade = {}, Thing from = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("models.play", site, {thing, clip, loop, speed, fade,
        from});
    return given[0].as<bool>();
}

/// Raises AnimEvent with this `name` whenever the thing gets so many `seconds` into that clip. A
/// thing has up to 64 marks.
inline bool event(Thing thing, Text clip, Number seconds, Text name, Site site = Site::here()) {
    const auto given = detail::perform<1>("models.event", site, {thing, clip, seconds, name});
    return given[0].as<bool>();
}

/// Turns a creature's bone by so many `degrees` about X, Y and Z whenever it stands still. With
/// none, the bone is free again.
inline bool pose(Thing thing, Text bone, std::optional<Vec> degrees = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("models.pose", site, {thing, bone, degrees});
    return given[0].as<bool>();
}

/// A list of the names of a model's clips.
inline Value clips(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("models.clips", site, {thing});
    return given[0].as<Value>();
}

/// The clip that `models.play` has a thing in, or nil.
inline std::optional<Text> playing(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("models.playing", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// A list of the names of a creature's bones.
inline Value bones(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("models.bones", site, {thing});
    return given[0].as<Value>();
}

/// Where the joint at the root of a creature's bone is now.
inline std::optional<Vec> bone_position(Thing thing, Text bone, Site site = Site::here()) {
    const auto given = detail::perform<1>("models.bonePosition", site, {thing, bone});
    return given[0].as<std::optional<Vec>>();
}

} // namespace models

namespace mood {

/// Blends to a [mood](light.md#moods) over `seconds`, or 2. It takes over from the clock and from
/// the level's own sun. A name that isn't known is a warning, and changes nothing.
inline bool set(Text name, std::optional<Number> seconds = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("mood.set", site, {name, seconds});
    return given[0].as<bool>();
}

/// From 0 to 1, with the clouds to match. With no `amount`, the mood decides.
inline void set_rain(std::optional<Number> amount = {}, std::optional<Number> seconds = {},
        Site site = Site::here()) {
    detail::perform<0>("mood.setRain", site, {amount, seconds});
}

/// Fog starts `near` metres from the eye, and hides everything past `far`, in the colour of the
/// horizon or in `colour`. A bad range is an error, and changes nothing.
inline void set_fog(Number near, Number far, std::optional<Text> colour = {},
        std::optional<Number> seconds = {}, Site site = Site::here()) {
    detail::perform<0>("mood.setFog", site, {near, far, colour, seconds});
}

/// Leaves only the mood's own.
inline void clear_fog(std::optional<Number> seconds = {}, Site site = Site::here()) {
    detail::perform<0>("mood.clearFog", site, {seconds});
}

/// Its name, which is empty for none. While the clock rules, the one that is nearest to the hour.
inline Text current(Site site = Site::here()) {
    const auto given = detail::perform<1>("mood.current", site, {});
    return given[0].as<Text>();
}

/// A list of their names.
inline Value list(Site site = Site::here()) {
    const auto given = detail::perform<1>("mood.list", site, {});
    return given[0].as<Value>();
}

/// How hard it rains, or is about to.
inline Number rain(Site site = Site::here()) {
    const auto given = detail::perform<1>("mood.rain", site, {});
    return given[0].as<Number>();
}

} // namespace mood

namespace nav {

/// A creature takes the shortest way to `pos`, and raises Arrived, or Failed if there is none.
/// False for anything but a creature.
inline bool move_to(Thing thing, Vec pos, std::optional<bool> run = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("nav.moveTo", site, {thing, pos, run});
    return given[0].as<bool>();
}

/// Ends a `nav.moveTo`, with no event.
inline void stop(Thing thing, Site site = Site::here()) {
    detail::perform<0>("nav.stop", site, {thing});
}

/// Creatures may jump or climb from a thing to a point within 30 m of it, and back unless it is
/// `oneWay`. A thing has one link, which moves with it.
inline bool link(Thing thing, Vec to, std::optional<Text> kind = {},
        std::optional<bool> one_way = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("nav.link", site, {thing, to, kind, one_way});
    return given[0].as<bool>();
}

/// Takes a thing's link away.
inline bool unlink(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("nav.unlink", site, {thing});
    return given[0].as<bool>();
}

/// Of its last `nav.moveTo`: "planning", "moving", "arrived", "failed" or "idle".
inline Text status(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("nav.status", site, {thing});
    return given[0].as<Text>();
}

/// A list of the points that a creature has yet to pass, which is empty unless it has a route.
inline Value route(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("nav.route", site, {thing});
    return given[0].as<Value>();
}

} // namespace nav

namespace net {

/// Raises Message in every script on the next tick, and on every guest's machine. The `value` is
/// anything that `store` could keep, of up to 4 KB, and the `player` is whom it is about.
inline void send(Text name, const Value& value = {}, std::optional<Whole> player = {},
        Site site = Site::here()) {
    detail::perform<0>("net.send", site, {name, value, player});
}

/// Adds a line to everyone's chat.
inline void say(const Value& words, Site site = Site::here()) {
    detail::perform<0>("net.say", site, {words});
}

} // namespace net

namespace panel {

/// Shows an empty panel on one side of the game, in place of any that was there. It closes when its
/// script stops or is reloaded.
inline void open(Text side, const Value& title, Site site = Site::here()) {
    detail::perform<0>("panel.open", site, {side, title});
}

/// Adds a row of up to 400 bytes, or changes the one with that name. Tabs part it into columns. A
/// panel holds 32 rows.
inline bool text(Text side, Text row, const Value& text, std::optional<Text> heading = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("panel.text", site, {side, row, text, heading});
    return given[0].as<bool>();
}

/// Adds or changes a button, which raises PanelPressed. Neighbours share a line.
inline bool button(Text side, Text row, const Value& label, Site site = Site::here()) {
    const auto given = detail::perform<1>("panel.button", site, {side, row, label});
    return given[0].as<bool>();
}

/// Adds or changes a value between a − and a +, which raise PanelPressed.
inline bool stepper(Text side, Text row, Text label, const Value& value, Site site = Site::here()) {
    const auto given = detail::perform<1>("panel.stepper", site, {side, row, label, value});
    return given[0].as<bool>();
}

/// Takes a panel away.
inline void close(Text side, Site site = Site::here()) {
    detail::perform<0>("panel.close", site, {side});
}

} // namespace panel

namespace physics {

/// `physics.raycast` for a list of up to 1,024 `{from, direction, reach}` tables. For each, the
/// list that it gives has `{thing, point, normal, distance}`, or false.
inline Value raycasts(const Table& rays, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.raycasts", site, {rays});
    return given[0].as<Value>();
}

/// Gives a thing this velocity, in m/s.
inline bool set_velocity(Thing thing, Vec velocity, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.setVelocity", site, {thing, velocity});
    return given[0].as<bool>();
}

/// Adds momentum, in kilogram metres a second, so a heavy thing moves less.
inline bool impulse(Thing thing, Vec impulse, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.impulse", site, {thing, impulse});
    return given[0].as<bool>();
}

/// Puts a thing on a collision layer from 0, where all begin, to 15.
inline bool set_layer(Thing thing, Whole layer, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.setLayer", site, {thing, layer});
    return given[0].as<bool>();
}

/// Says whether things on two layers bump into each other. All of them land on the lawn.
inline void set_collide(Whole first, Whole second, bool collide, Site site = Site::here()) {
    detail::perform<0>("physics.setCollide", site, {first, second, collide});
}

/// A thing's velocity in m/s, or nil if it has gone.
inline std::optional<Vec> velocity(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.velocity", site, {thing});
    return given[0].as<std::optional<Vec>>();
}

struct raycast_result {
    Thing thing;
    std::optional<Vec> point;
    std::optional<Vec> normal;
};
/// The first thing but `me` within `reach` metres (100 unless given), with the point and the way
/// its surface faces. The lawn has a point but no thing, and the sky has neither.
inline raycast_result raycast(Vec from, Vec direction, std::optional<Number> reach = {},
        Site site = Site::here()) {
    const auto given = detail::perform<3>("physics.raycast", site, {from, direction, reach});
    return {given[0].as<Thing>(), given[1].as<std::optional<Vec>>(),
        given[2].as<std::optional<Vec>>()};
}

/// Any of those three by name, between the middles of two things unless a `point` is given.
inline Joint joint(Text kind, Thing thing = {}, Thing other = {}, std::optional<Vec> point = {},
        std::optional<Vec> axis = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.joint", site, {kind, thing, other, point, axis});
    return given[0].as<Joint>();
}

/// Turns a hinge at `speed` degrees a second, with a `strength` in newton metres (12 unless given).
/// With 0 strength it swings freely.
inline bool motor(Joint joint, Number speed, std::optional<Number> strength = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.motor", site, {joint, speed, strength});
    return given[0].as<bool>();
}

/// Takes a rope, glue or hinge away.
inline bool remove_joint(Joint joint, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.removeJoint", site, {joint});
    return given[0].as<bool>();
}

/// A thing's mass in kilograms, or nil if it has gone.
inline std::optional<Number> mass(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("physics.mass", site, {thing});
    return given[0].as<std::optional<Number>>();
}

} // namespace physics

namespace play {

/// Adds `points`, or 1, to the score. They may be negative.
inline Number add_score(std::optional<Number> points = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.addScore", site, {points});
    return given[0].as<Number>();
}

/// Shows any value for 4 seconds, cut to 160 bytes. In a recipe, its thing says it.
inline void say(const Value& text, Site site = Site::here()) {
    detail::perform<0>("play.say", site, {text});
}

/// Plays a sound at `pos`, or by the player. One that isn't known is "wood".
inline void sound(std::optional<Text> name = {}, std::optional<Vec> pos = {},
        Site site = Site::here()) {
    detail::perform<0>("play.sound", site, {name, pos});
}

/// Starts an animation of a thing's model. With no name, it is still.
inline bool animate(Thing thing, std::optional<Text> name = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.animate", site, {thing, name});
    return given[0].as<bool>();
}

/// The score, which starts at 0.
inline Number score(Site site = Site::here()) {
    const auto given = detail::perform<1>("play.score", site, {});
    return given[0].as<Number>();
}

/// Makes a thing with its bottom centre at `pos`, turned by `yaw` degrees. Gives nil for an unknown
/// block, a tool, or past the limit of 200 for one script.
inline Thing spawn(Text block, std::optional<Vec> pos = {}, std::optional<Number> yaw = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.spawn", site, {block, pos, yaw});
    return given[0].as<Thing>();
}

/// Removes a thing, once this tick's scripts have run.
inline bool remove(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.remove", site, {thing});
    return given[0].as<bool>();
}

/// Paints a thing a named colour or "#rrggbb". With no colour, it has its own again.
inline bool paint(Thing thing, std::optional<Text> colour = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.paint", site, {thing, colour});
    return given[0].as<bool>();
}

/// Makes a prop from 0.05 to 20 times its block's size. Creatures stay as they are.
inline bool resize(Thing thing, Number size, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.resize", site, {thing, size});
    return given[0].as<bool>();
}

/// Saves a thing's paint and size in the level, as one step of undo. False in a round, and for a
/// thing that only play has made.
inline bool keep(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.keep", site, {thing});
    return given[0].as<bool>();
}

/// Switches a thing as a button does: it hears Switched.
inline bool switch_(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.switch", site, {thing});
    return given[0].as<bool>();
}

/// Makes an invisible box that raises Entered and Left. It can be moved and removed like any thing.
inline Thing zone(Vec pos, Vec size, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.zone", site, {pos, size});
    return given[0].as<Thing>();
}

/// The bottom centre of a thing, or nil if it has gone.
inline std::optional<Vec> position(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.position", site, {thing});
    return given[0].as<std::optional<Vec>>();
}

/// The way that a thing faces, one metre long.
inline std::optional<Vec> facing(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.facing", site, {thing});
    return given[0].as<std::optional<Vec>>();
}

/// The things within `radius` metres of `pos`, nearest first and leaving out `me`. With `block`,
/// only those.
inline Things nearby(Vec pos, Number radius, std::optional<Text> block = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.nearby", site, {pos, radius, block});
    return given[0].as<Things>();
}

/// The id of a thing's block, such as "crate", or nil if it has gone.
inline std::optional<Text> block_of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.blockOf", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// "standing", "staggering", "down" or "getting_up" for a creature, "whole", "broken", "burning",
/// "burnt", "melting" or "melted" for a prop, or nil if it has gone.
inline std::optional<Text> state(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.state", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// The colour that a thing has been painted, or nil.
inline std::optional<Text> paint_of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.paintOf", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// Red for 1, orange for 2, and so on round and round the rainbow.
inline Text rainbow(Whole place, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.rainbow", site, {place});
    return given[0].as<Text>();
}

/// A list of `{id, label, kind }` for the palette's blocks. A kind is "character", "animal", "prop"
/// or "tool".
inline Table blocks(Site site = Site::here()) {
    const auto given = detail::perform<1>("play.blocks", site, {});
    return given[0].as<Table>();
}

/// A creature goes along at `velocity`, up to 20 m/s, until it is told otherwise. With none it
/// stops, and one with a mind does as it likes again.
inline bool walk(Thing thing, std::optional<Vec> velocity = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.walk", site, {thing, velocity});
    return given[0].as<bool>();
}

/// Makes a creature keep to one gait at any speed, until it is set to "auto". False for one that
/// its legs can't do.
inline bool set_gait(Thing thing, std::optional<Text> gait = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.setGait", site, {thing, gait});
    return given[0].as<bool>();
}

/// The gait that a creature is in.
inline std::optional<Text> gait(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.gait", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// A creature goes limp, with a `push` of up to 20 m/s at `point`. A person lies until they are
/// stood up, and an animal for 5 s. False if it isn't a creature, or is already down.
inline bool ragdoll(Thing thing, std::optional<Vec> push = {}, std::optional<Vec> point = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.ragdoll", site, {thing, push, point});
    return given[0].as<bool>();
}

/// Shoves a creature, which steps to catch itself. Its muscles weaken round `point`. From 4 m/s it
/// falls, and gets up by itself.
inline bool stagger(Thing thing, std::optional<Vec> push = {}, std::optional<Vec> point = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.stagger", site, {thing, push, point});
    return given[0].as<bool>();
}

/// Someone who is down gets up, once they have landed.
inline bool stand_up(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.standUp", site, {thing});
    return given[0].as<bool>();
}

/// A person sits down on a thing. False unless they are on their feet, and its block has a `seat`
/// that is free.
inline bool ride(Thing person, Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.ride", site, {person, thing});
    return given[0].as<bool>();
}

/// A rider gets down, and stands beside it.
inline bool get_off(Thing person, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.getOff", site, {person});
    return given[0].as<bool>();
}

/// Whoever sits on a thing, or nil.
inline Thing rider(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.rider", site, {thing});
    return given[0].as<Thing>();
}

/// Swings the bat at a thing. When it lands, it raises Hit.
inline bool swing(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.swing", site, {thing});
    return given[0].as<bool>();
}

/// Someone's eyes follow a thing or a Vec, or with neither, the camera.
inline bool look_at(Thing thing, const Value& at = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.lookAt", site, {thing, at});
    return given[0].as<bool>();
}

/// Someone looks straight ahead.
inline bool look_away(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.lookAway", site, {thing});
    return given[0].as<bool>();
}

/// Whether a thing is a person.
inline bool is_person(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.isPerson", site, {thing});
    return given[0].as<bool>();
}

/// Whether a thing is a person or an animal.
inline bool is_creature(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.isCreature", site, {thing});
    return given[0].as<bool>();
}

/// Whether someone is lying limp.
inline bool is_down(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.isDown", site, {thing});
    return given[0].as<bool>();
}

/// Adds `velocity`, in m/s, to a thing's own. With a `point` it is a blow, which spins a prop and
/// moves a heavy one less.
inline bool push(Thing thing, Vec velocity, std::optional<Vec> point = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.push", site, {thing, velocity, point});
    return given[0].as<bool>();
}

/// Puts a thing's bottom centre at `to`: at once, or gliding for some `seconds` and shoving aside
/// what is in the way.
inline bool move(Thing thing, Vec to, std::optional<Number> seconds = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.move", site, {thing, to, seconds});
    return given[0].as<bool>();
}

/// Turns a thing about the upright by some `degrees`: at once, or over some `seconds`.
inline bool turn(Thing thing, Number degrees, std::optional<Number> seconds = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.turn", site, {thing, degrees, seconds});
    return given[0].as<bool>();
}

/// Makes a thing from -10 to 10 times as heavy as usual. Below 0, it floats up.
inline bool gravity(Thing thing, Number factor, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.gravity", site, {thing, factor});
    return given[0].as<bool>();
}

/// Ties two things together, or with nil, one to the lawn. With no `length` it is just taut.
inline Joint rope(Thing thing, Vec point, Thing other, Vec other_point,
        std::optional<Number> length = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.rope", site, {thing, point, other, other_point,
        length});
    return given[0].as<Joint>();
}

/// Sticks two things together as they lie, or with nil, one to the lawn. `point` chooses a person's
/// limb.
inline Joint glue(Thing thing = {}, Thing other = {}, std::optional<Vec> point = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.glue", site, {thing, other, point});
    return given[0].as<Joint>();
}

/// Lets `other` swing about a pin through `point` along `axis`, which is upright unless given. Nil
/// is the lawn.
inline Joint hinge(Thing thing, Thing other, Vec point, std::optional<Vec> axis = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.hinge", site, {thing, other, point, axis});
    return given[0].as<Joint>();
}

struct add_wheel_result {
    Thing wheel;
    std::optional<Whole> spaces;
};
/// Fits a `block` on a motor to the free corner of a prop that is nearest to `point`. Gives the
/// wheel, and how many corners are left.
inline add_wheel_result add_wheel(Thing thing, Text block, Vec point, Vec normal,
        Site site = Site::here()) {
    const auto given = detail::perform<2>("play.addWheel", site, {thing, block, point, normal});
    return {given[0].as<Thing>(), given[1].as<std::optional<Whole>>()};
}

/// Runs every motor of a machine at `speed` degrees a second.
inline bool drive(Thing thing, Number speed, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.drive", site, {thing, speed});
    return given[0].as<bool>();
}

/// The speed that a machine's motors are set to, or nil if it has none.
inline std::optional<Number> drive_speed(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.driveSpeed", site, {thing});
    return given[0].as<std::optional<Number>>();
}

/// A thing's newest rope, glue or hinge, or nil.
inline Joint joint_of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.jointOf", site, {thing});
    return given[0].as<Joint>();
}

/// Gives a prop a material, and with it a weight, a sound, and a way to break, burn, melt and
/// bounce.
inline bool set_material(Thing thing, Text material, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.setMaterial", site, {thing, material});
    return given[0].as<bool>();
}

/// A prop's material, or nil for one that is safe from knocks and sparks.
inline std::optional<Text> material_of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.materialOf", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// Throws the heavy ball, at up to 40 m/s. Past twelve, the oldest goes.
inline Thing throw_(Vec from, Vec velocity, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.throw", site, {from, velocity});
    return given[0].as<Thing>();
}

/// Harms a prop as the heavy ball would at this `velocity`, without pushing it. With a `radius`,
/// just what is that near to the `point` comes off. True if it broke or dented.
inline bool strike(Thing thing, Vec point, Vec velocity, std::optional<Number> radius = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.strike", site, {thing, point, velocity, radius});
    return given[0].as<bool>();
}

/// Bursts a prop into all of its pieces, whatever it is made of: from a `point`, or from its
/// middle.
inline bool shatter(Thing thing, std::optional<Vec> point = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.shatter", site, {thing, point});
    return given[0].as<bool>();
}

/// Makes a broken, dented, burnt or melted prop as good as new, where it was. Any of its pieces
/// will do.
inline bool mend(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.mend", site, {thing});
    return given[0].as<bool>();
}

/// How many pieces may lie about before the oldest and smallest fade: up to 5,000, and 600 to begin
/// with.
inline void debris_budget(Whole pieces, Site site = Site::here()) {
    detail::perform<0>("play.debrisBudget", site, {pieces});
}

/// The pieces that have come off a prop. The prop itself is the biggest bit, or all that still
/// stands.
inline Things pieces(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.pieces", site, {thing});
    return given[0].as<Things>();
}

/// Sets fire to a creature, or to a prop that can burn.
inline bool ignite(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.ignite", site, {thing});
    return given[0].as<bool>();
}

/// Puts a thing out and cools it, so that what was melting sets.
inline bool extinguish(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.extinguish", site, {thing});
    return given[0].as<bool>();
}

/// Keeps a prop hot until it is a puddle, whatever it is made of.
inline bool melt(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.melt", site, {thing});
    return given[0].as<bool>();
}

/// Makes a thing some `degrees` hotter, or colder as far as the air. It burns or melts if its
/// material says so.
inline bool heat(Thing thing, Number degrees, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.heat", site, {thing, degrees});
    return given[0].as<bool>();
}

/// In degrees Celsius, or nil if it has gone. The air is 20.
inline std::optional<Number> temperature(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.temperature", site, {thing});
    return given[0].as<std::optional<Number>>();
}

/// In degrees Celsius, or nil if heat alone won't melt it.
inline std::optional<Number> melting_point(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.meltingPoint", site, {thing});
    return given[0].as<std::optional<Number>>();
}

/// Makes a prop of up to 3 m soft, or with false, hard. It gives false for a creature, a trigger,
/// cloth, and what is bigger or damaged.
inline bool set_squishy(Thing thing, std::optional<bool> squishy = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.setSquishy", site, {thing, squishy});
    return given[0].as<bool>();
}

/// Whether a thing is soft: squishy, or made with cloth.
inline bool is_squishy(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.isSquishy", site, {thing});
    return given[0].as<bool>();
}

/// Changes what the inspector shows, until the level starts again. A number is kept within its
/// range, and nil unsets what may be unset.
inline bool set(Thing thing, Text property, const Value& value, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.set", site, {thing, property, value});
    return given[0].as<bool>();
}

/// Changes one of the level's settings, until it starts again.
inline void change_setting(Text setting, const Value& value, Site site = Site::here()) {
    detail::perform<0>("play.changeSetting", site, {setting, value});
}

/// What the inspector would show for a thing now, or nil if it is unset.
inline Value get(Thing thing, Text property, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.get", site, {thing, property});
    return given[0].as<Value>();
}

/// One of the level's settings, or nil if it is unset.
inline Value setting(Text setting, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.setting", site, {setting});
    return given[0].as<Value>();
}

/// The oldest thing that has this `name` in the outliner, or nil.
inline Thing find(Text name, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.find", site, {name});
    return given[0].as<Thing>();
}

/// The name that a thing was given, or nil.
inline std::optional<Text> name_of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.nameOf", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// The model that a thing is, or nil. `play.spawn` takes it in place of a block, as it does any
/// asset that is in the level or pinned.
inline std::optional<Text> asset_of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.assetOf", site, {thing});
    return given[0].as<std::optional<Text>>();
}

/// A thing's parent, or nil.
inline Thing parent(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.parent", site, {thing});
    return given[0].as<Thing>();
}

/// A list of a thing's children, oldest first.
inline Things children(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("play.children", site, {thing});
    return given[0].as<Things>();
}

/// Any number from `low` to `high`, or from 0 to 1. The level's seed decides which.
inline Number random(std::optional<Number> low = {}, std::optional<Number> high = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("play.random", site, {low, high});
    return given[0].as<Number>();
}

} // namespace play

namespace player {

/// The player steps into the world near `pos`, facing `yaw`, or else at the level's spawn point. It
/// does nothing if they are walking already.
inline Thing start(std::optional<Vec> pos = {}, std::optional<Number> yaw = {},
        std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.start", site, {pos, yaw, player});
    return given[0].as<Thing>();
}

/// The player goes back to flying about.
inline void stop(std::optional<Whole> player = {}, Site site = Site::here()) {
    detail::perform<0>("player.stop", site, {player});
}

/// The player jumps, or vaults or climbs what is in the way.
inline bool jump(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.jump", site, {player});
    return given[0].as<bool>();
}

/// Puts a tool in the player's hand. With none, they drop what they hold.
inline bool give(std::optional<Text> tool = {}, std::optional<Whole> player = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("player.give", site, {tool, player});
    return given[0].as<bool>();
}

/// How fast the player walks, runs and jumps, each from 0 to 20 m/s. They start at 1.75, 4.6 and
/// 4.7.
inline void set_speed(std::optional<Number> walk = {}, std::optional<Number> run = {},
        std::optional<Number> jump = {}, std::optional<Whole> player = {},
        Site site = Site::here()) {
    detail::perform<0>("player.setSpeed", site, {walk, run, jump, player});
}

/// The person that the player is, or nil while they fly about.
inline Thing thing(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.thing", site, {player});
    return given[0].as<Thing>();
}

/// Where the player's feet are, or nil while they fly about.
inline std::optional<Vec> position(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.position", site, {player});
    return given[0].as<std::optional<Vec>>();
}

/// "standing", "walking", "running", "crouching", "jumping", "falling", "landing", "riding",
/// "vaulting", "climbing", "swimming", "diving", "staggering" or "down". Nil while they fly about.
inline std::optional<Text> doing(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.doing", site, {player});
    return given[0].as<std::optional<Text>>();
}

/// The id of the tool in the player's hand, or nil.
inline std::optional<Text> holding(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.holding", site, {player});
    return given[0].as<std::optional<Text>>();
}

/// A list of the numbers of those who are here, lowest first.
inline Value all(Site site = Site::here()) {
    const auto given = detail::perform<1>("player.all", site, {});
    return given[0].as<Value>();
}

/// How many are here.
inline Whole count(Site site = Site::here()) {
    const auto given = detail::perform<1>("player.count", site, {});
    return given[0].as<Whole>();
}

/// The number of the player who is this person, or nil.
inline std::optional<Whole> of(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.of", site, {thing});
    return given[0].as<std::optional<Whole>>();
}

/// Nil if they aren't here.
inline std::optional<Text> name(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.name", site, {player});
    return given[0].as<std::optional<Text>>();
}

/// Nil if they aren't here.
inline std::optional<Text> color(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.color", site, {player});
    return given[0].as<std::optional<Text>>();
}

/// Whether their pad is unplugged, their line is down or they have gone.
inline bool away(std::optional<Whole> player = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("player.away", site, {player});
    return given[0].as<bool>();
}

} // namespace player

namespace scene {

/// Opens another of the game's levels as a round. The score, the lives and `store` go along.
inline void load(Text name, Site site = Site::here()) {
    detail::perform<0>("scene.load", site, {name});
}

/// Opens the one after this. False after the last.
inline bool next(Site site = Site::here()) {
    const auto given = detail::perform<1>("scene.next", site, {});
    return given[0].as<bool>();
}

/// The name of this level, or nil if it isn't part of a game.
inline std::optional<Text> current(Site site = Site::here()) {
    const auto given = detail::perform<1>("scene.current", site, {});
    return given[0].as<std::optional<Text>>();
}

/// A list of the game's levels, in order.
inline Table list(Site site = Site::here()) {
    const auto given = detail::perform<1>("scene.list", site, {});
    return given[0].as<Table>();
}

struct spawn_point_result {
    Vec pos;
    Number yaw;
};
/// Where the level says that a player starts.
inline spawn_point_result spawn_point(Site site = Site::here()) {
    const auto given = detail::perform<2>("scene.spawnPoint", site, {});
    return {given[0].as<Vec>(), given[1].as<Number>()};
}

} // namespace scene

namespace sound {

/// Plays a sound at `pos`, in `thing` or at the ears. It moves with `thing`. `volume` is from 0 to
/// 1, and `pitch` from 0.25 to 4 times its own.
inline void play(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> volume = {}, std::optional<Number> pitch = {},
        Site site = Site::here()) {
    detail::perform<0>("sound.play", site, {name, pos, thing, volume, pitch});
}

/// The same, round and round until it is stopped, or its script or `thing` goes. Nil past 64.
inline std::optional<Whole> loop(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> volume = {}, std::optional<Number> pitch = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("sound.loop", site, {name, pos, thing, volume, pitch});
    return given[0].as<std::optional<Whole>>();
}

/// Changes what is given of a loop. False if it has stopped.
inline bool change(Whole loop, std::optional<Number> volume = {}, std::optional<Number> pitch = {},
        std::optional<Vec> pos = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("sound.change", site, {loop, volume, pitch, pos});
    return given[0].as<bool>();
}

/// False if it has stopped already.
inline bool stop(Whole loop, Site site = Site::here()) {
    const auto given = detail::perform<1>("sound.stop", site, {loop});
    return given[0].as<bool>();
}

/// Puts the ears at `pos`, or on `thing`. With neither, they go back to the walking player or the
/// camera.
inline void listen_from(std::optional<Vec> pos = {}, Thing thing = {}, Site site = Site::here()) {
    detail::perform<0>("sound.listenFrom", site, {pos, thing});
}

/// Plays the [pings](sound.md#pings) that the player can ask for.
inline void ping(Site site = Site::here()) {
    detail::perform<0>("sound.ping", site, {});
}

/// From 0 to 1, on top of the player's own.
inline void set_volume(Text bus, Number volume, Site site = Site::here()) {
    detail::perform<0>("sound.setVolume", site, {bus, volume});
}

/// Turns a bus down to `volume` times its own, for some `seconds`.
inline void duck(Text bus, Number volume, Number seconds, Site site = Site::here()) {
    detail::perform<0>("sound.duck", site, {bus, volume, seconds});
}

/// From 0 to 1. With no `volume`, the mood decides.
inline void set_ambience(Text name, std::optional<Number> volume = {}, Site site = Site::here()) {
    detail::perform<0>("sound.setAmbience", site, {name, volume});
}

/// Turns one of the [effects](sound.md#switches) on or off. With no `on`, it is as usual.
inline void set_effect(Text effect, std::optional<bool> on = {}, Site site = Site::here()) {
    detail::perform<0>("sound.setEffect", site, {effect, on});
}

/// Starts a [recording](sound.md#recording), or stops and saves it.
inline void record(bool on, Site site = Site::here()) {
    detail::perform<0>("sound.record", site, {on});
}

/// As `sound.setVolume` left it.
inline Number volume(Text bus, Site site = Site::here()) {
    const auto given = detail::perform<1>("sound.volume", site, {bus});
    return given[0].as<Number>();
}

/// As scripts have left it, whatever the player's settings say.
inline bool effect(Text effect, Site site = Site::here()) {
    const auto given = detail::perform<1>("sound.effect", site, {effect});
    return given[0].as<bool>();
}

/// Where sounds are heard from.
inline Vec ears(Site site = Site::here()) {
    const auto given = detail::perform<1>("sound.ears", site, {});
    return given[0].as<Vec>();
}

struct room_result {
    Number decay;
    Number size;
    Number softness;
    Number enclosure;
};
/// Of the space round `pos` or the ears: the seconds that a sound takes to die away, its size in
/// metres, and from 0 to 1 how much its surfaces absorb and how shut in it is.
inline room_result room(std::optional<Vec> pos = {}, Site site = Site::here()) {
    const auto given = detail::perform<4>("sound.room", site, {pos});
    return {given[0].as<Number>(), given[1].as<Number>(), given[2].as<Number>(),
        given[3].as<Number>()};
}

struct path_result {
    Text way;
    Number volume;
    Number treble;
    Vec from;
    std::optional<Text> wall;
};
/// Whether a sound at `pos` gets to `to` or the ears "straight", "through" or "round", how much of
/// it and of its treble is left, where it seems to be, and what the wall is made of.
inline path_result path(Vec pos, std::optional<Vec> to = {}, Site site = Site::here()) {
    const auto given = detail::perform<5>("sound.path", site, {pos, to});
    return {given[0].as<Text>(), given[1].as<Number>(), given[2].as<Number>(), given[3].as<Vec>(),
        given[4].as<std::optional<Text>>()};
}

struct probe_result {
    Text kind;
    Number distance;
};
/// "wall", "drop" or, past 10 m, "open", for someone who stands at `pos`.
inline probe_result probe(Vec pos, Vec direction, Site site = Site::here()) {
    const auto given = detail::perform<2>("sound.probe", site, {pos, direction});
    return {given[0].as<Text>(), given[1].as<Number>()};
}

} // namespace sound

namespace sprite {

/// Shows a picture `size` metres high that faces the camera, until its script or `thing` goes. It
/// moves with `thing`, and with no `pos` floats above it. Nil past 256.
inline Whole picture(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> size = {}, std::optional<Text> colour = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("sprite.picture", site, {name, pos, thing, size, colour});
    return given[0].as<Whole>();
}

/// The same for one line of up to 40 bytes.
inline Whole words(const Value& text, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> size = {}, std::optional<Text> colour = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("sprite.words", site, {text, pos, thing, size, colour});
    return given[0].as<Whole>();
}

/// False if it has gone.
inline bool move(Whole sprite, Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("sprite.move", site, {sprite, pos});
    return given[0].as<bool>();
}

/// False if it has gone.
inline bool remove(Whole sprite, Site site = Site::here()) {
    const auto given = detail::perform<1>("sprite.remove", site, {sprite});
    return given[0].as<bool>();
}

/// How many sprites there are.
inline Whole count(Site site = Site::here()) {
    const auto given = detail::perform<1>("sprite.count", site, {});
    return given[0].as<Whole>();
}

} // namespace sprite

namespace store {

/// Keeps a number, text, flag, Vec or table of them for the next time this level is played.
inline void save(Text key, const Value& value, Site site = Site::here()) {
    detail::perform<0>("store.save", site, {key, value});
}

/// Adds `amount`, or 1, to a saved number that starts at 0.
inline Number add(Text key, std::optional<Number> amount = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("store.add", site, {key, amount});
    return given[0].as<Number>();
}

/// Forgets a saved value.
inline void remove(Text key, Site site = Site::here()) {
    detail::perform<0>("store.remove", site, {key});
}

/// A copy of what was saved, or else of `otherwise`.
inline Value load(Text key, const Value& otherwise = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("store.load", site, {key, otherwise});
    return given[0].as<Value>();
}

/// A list of the keys that have values, in order.
inline Table keys(Site site = Site::here()) {
    const auto given = detail::perform<1>("store.keys", site, {});
    return given[0].as<Table>();
}

} // namespace store

namespace terrain {

/// Makes a hill so many `metres` high, or below 0, a hollow. Like every brush, it works on the bare
/// lawn too, and gives false if the level can hold no more.
inline bool raise(Vec pos, Number radius, Number metres, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.raise", site, {pos, radius, metres});
    return given[0].as<bool>();
}

/// Evens it out, by an `amount` of up to 1.
inline bool smooth(Vec pos, Number radius, std::optional<Number> amount = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.smooth", site, {pos, radius, amount});
    return given[0].as<bool>();
}

/// Levels it to the height of `pos`, or that `amount` of the way there.
inline bool flatten(Vec pos, Number radius, std::optional<Number> amount = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.flatten", site, {pos, radius, amount});
    return given[0].as<bool>();
}

/// Makes an even slope from one point to another.
inline bool ramp(Vec from, Vec to, Number width, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.ramp", site, {from, to, width});
    return given[0].as<bool>();
}

/// Adds bumps and dips of about so many `metres`.
inline bool roughen(Vec pos, Number radius, Number metres, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.roughen", site, {pos, radius, metres});
    return given[0].as<bool>();
}

/// Lays a tile round `pos`, and with `from`, along the way from there. An atlas's tiles go by their
/// numbers, such as "12".
inline bool paint(Vec pos, Number radius, Text tile, std::optional<Vec> from = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.paint", site, {pos, radius, tile, from});
    return given[0].as<bool>();
}

/// Takes the nearest corner to the height of `pos`.
inline bool set_height(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.setHeight", site, {pos});
    return given[0].as<bool>();
}

/// Lays a flat one with its middle at `pos`: 32 by 32 cells of 4 metres, unless told otherwise.
inline bool add(Vec pos, std::optional<Whole> columns = {}, std::optional<Whole> rows = {},
        std::optional<Number> cell = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.add", site, {pos, columns, rows, cell});
    return given[0].as<bool>();
}

/// The lawn comes back in place of the one at `pos`.
inline bool remove(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.remove", site, {pos});
    return given[0].as<bool>();
}

/// Over or under `pos`, whatever stands there. The lawn's is 0.
inline Number height(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.height", site, {pos});
    return given[0].as<Number>();
}

/// The way that it faces there, 1 long.
inline Vec normal(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.normal", site, {pos});
    return given[0].as<Vec>();
}

/// Its name, or past the fifth of an atlas, its number as a text.
inline Text tile(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.tile", site, {pos});
    return given[0].as<Text>();
}

/// Hills of about so many metres, or 40, with lakes and `props` times the usual trees and rocks, in
/// place of every other terrain. The same `seed` gives the same land. With none, the level's luck
/// picks one.
inline bool endless(std::optional<Whole> seed = {}, std::optional<Number> hills = {},
        std::optional<Number> props = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.endless", site, {seed, hills, props});
    return given[0].as<bool>();
}

/// Whether the level has a land without end. A sea bed is not one.
inline bool is_endless(Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.isEndless", site, {});
    return given[0].as<bool>();
}

/// Paves and walls from 1 to 10 joined `rooms`, or 6, with their door at `pos` and all of them
/// toward -Z. Gives a list of `{middle, size }`, nearest first.
inline Table dungeon(Vec pos, std::optional<Whole> seed = {}, std::optional<Whole> rooms = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.dungeon", site, {pos, seed, rooms});
    return given[0].as<Table>();
}

/// Strews so many of a block on the ground round `pos`.
inline Things scatter(Text block, Vec pos, Number radius, Whole count, Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.scatter", site, {block, pos, radius, count});
    return given[0].as<Things>();
}

/// From -1 to 1, rising and falling over the ground about once in `size` metres.
inline Number noise(Vec pos, Number size, std::optional<Whole> seed = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("terrain.noise", site, {pos, size, seed});
    return given[0].as<Number>();
}

} // namespace terrain

namespace timer {

/// Calls `fn` once, after `delay` seconds.
inline void simple(Number delay, const Function& fn, Site site = Site::here()) {
    detail::perform<0>("timer.Simple", site, {delay, fn});
}

/// Calls `fn` every `delay` seconds, `reps` times: once for nil, and for ever for 0. It takes the
/// place of this script's timer with that `name`.
inline void create(const Value& name, Number delay, std::optional<Whole> reps, const Function& fn,
        Site site = Site::here()) {
    detail::perform<0>("timer.Create", site, {name, delay, reps, fn});
}

/// Stops one of this script's timers.
inline void remove(const Value& name, Site site = Site::here()) {
    detail::perform<0>("timer.Remove", site, {name});
}

/// Whether this script has a timer with that `name`.
inline bool exists(const Value& name, Site site = Site::here()) {
    const auto given = detail::perform<1>("timer.Exists", site, {name});
    return given[0].as<bool>();
}

} // namespace timer

namespace tween {

/// Takes a thing's bottom centre to `to`, carrying whoever stands on it. It stops the thing's last
/// tween.
inline Whole move(Thing thing, Vec to, Number seconds, std::optional<Text> ease = {},
        std::optional<Number> delay = {}, std::optional<Text> again = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.move", site, {thing, to, seconds, ease, delay,
        again});
    return given[0].as<Whole>();
}

/// A number or a Vec goes from `from` to `to`. It stops with its script. Nil past the limit of
/// 2,000.
inline Whole start(const Value& from, const Value& to, Number seconds,
        std::optional<Text> ease = {}, std::optional<Number> delay = {},
        std::optional<Text> again = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.start", site, {from, to, seconds, ease, delay,
        again});
    return given[0].as<Whole>();
}

/// The same, for what `ui.set` sets.
inline Whole show(Text key, const Value& from, const Value& to, Number seconds,
        std::optional<Text> ease = {}, std::optional<Number> delay = {},
        std::optional<Text> again = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.show", site, {key, from, to, seconds, ease, delay,
        again});
    return given[0].as<Whole>();
}

/// Stops it and forgets it.
inline bool stop(Whole tween, Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.stop", site, {tween});
    return given[0].as<bool>();
}

/// Where it has got to, or nil if it was stopped.
inline Value value(Whole tween, Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.value", site, {tween});
    return given[0].as<Value>();
}

/// Whether it has ended or was stopped.
inline bool done(Whole tween, Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.done", site, {tween});
    return given[0].as<bool>();
}

/// An easing's curve, which is exactly 0 at a `time` of 0, and exactly 1 at 1.
inline Number ease(Text ease, Number time, Site site = Site::here()) {
    const auto given = detail::perform<1>("tween.ease", site, {ease, time});
    return given[0].as<Number>();
}

} // namespace tween

namespace ui {

/// Shows a line in the corner, in place of the one with that `name`. Nil takes it away. There is
/// room for 8.
inline bool label(Text name, const Value& text = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("ui.label", site, {name, text});
    return given[0].as<bool>();
}

/// The same for a bar that is filled from 0 to 1, with its `name` on it.
inline bool meter(Text name, std::optional<Number> amount = {}, std::optional<Text> colour = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("ui.meter", site, {name, amount, colour});
    return given[0].as<bool>();
}

/// Slides in some news for 3 seconds.
inline void toast(const Value& text, Site site = Site::here()) {
    detail::perform<0>("ui.toast", site, {text});
}

/// A number or a word leaps from a point of the world.
inline void pop_up(const Value& text, Vec pos, std::optional<Text> colour = {},
        Site site = Site::here()) {
    detail::perform<0>("ui.popUp", site, {text, pos, colour});
}

/// Describes a screen as a tree of widgets. One that is open changes where it stands.
inline void define(Text screen, const Table& widgets, Site site = Site::here()) {
    detail::perform<0>("ui.define", site, {screen, widgets});
}

/// Shows a screen, in front of the others.
inline void open(Text screen, Site site = Site::here()) {
    detail::perform<0>("ui.open", site, {screen});
}

/// False if it wasn't open.
inline bool close(Text screen, Site site = Site::here()) {
    const auto given = detail::perform<1>("ui.close", site, {screen});
    return given[0].as<bool>();
}

/// Sets what `{key}` stands for on every screen: a number, text, flag, Vec or table of them.
inline void set(Text key, const Value& value = {}, Site site = Site::here()) {
    detail::perform<0>("ui.set", site, {key, value});
}

/// A copy of that value, which a widget that is bound to it may have changed.
inline Value get(Text key, Site site = Site::here()) {
    const auto given = detail::perform<1>("ui.get", site, {key});
    return given[0].as<Value>();
}

/// Whether it is.
inline bool is_open(Text screen, Site site = Site::here()) {
    const auto given = detail::perform<1>("ui.isOpen", site, {screen});
    return given[0].as<bool>();
}

} // namespace ui

namespace water {

/// Floods all that is below `level`, or changes the sea that there is. A `wind` of up to 25 m/s
/// raises waves, which run toward the yaw `heading`. `choppiness`, from 0 to 1, sharpens their
/// crests. What isn't given stays as it is.
inline void sea(std::optional<Number> level = {}, std::optional<Number> wind = {},
        std::optional<Number> heading = {}, std::optional<Number> choppiness = {},
        Site site = Site::here()) {
    detail::perform<0>("water.sea", site, {level, wind, heading, choppiness});
}

/// Turns the ground within `radius` of the origin, from 3 to 24 m, into an island in a sea. An
/// endless land is only flooded. False if the level has no room for it.
inline bool island(std::optional<Number> radius = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.island", site, {radius});
    return given[0].as<bool>();
}

/// Digs one and fills it. Ponds that meet run together. False out at sea, or when there are 256.
inline bool pond(Vec pos, std::optional<Number> radius = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.pond", site, {pos, radius});
    return given[0].as<bool>();
}

/// Adds a circle of still water at the height of `pos`, and digs nothing.
inline bool fill(Vec pos, Number radius, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.fill", site, {pos, radius});
    return given[0].as<bool>();
}

/// Empties the ponds at `pos`. With none, it takes away all the ponds and the sea. False if there
/// was nothing to drain.
inline bool drain(std::optional<Vec> pos = {}, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.drain", site, {pos});
    return given[0].as<bool>();
}

/// For this tick, drives a prop ahead at `speed` m/s and turns it left at `turn` degrees a second.
/// False unless it is in water.
inline bool propel(Thing thing, Number speed, std::optional<Number> turn = {},
        Site site = Site::here()) {
    const auto given = detail::perform<1>("water.propel", site, {thing, speed, turn});
    return given[0].as<bool>();
}

/// Over or under `pos`, with its waves. Nil where there is none.
inline std::optional<Number> height(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.height", site, {pos});
    return given[0].as<std::optional<Number>>();
}

/// How the waves move the water at `pos`, in m/s.
inline Vec flow(Vec pos, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.flow", site, {pos});
    return given[0].as<Vec>();
}

/// In m/s. Nil where there is no sea.
inline std::optional<Number> wind(Site site = Site::here()) {
    const auto given = detail::perform<1>("water.wind", site, {});
    return given[0].as<std::optional<Number>>();
}

/// How much of a loose thing is under water, from 0 to 1.
inline Number submerged(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.submerged", site, {thing});
    return given[0].as<Number>();
}

/// In kilograms a cubic metre. It floats if that is under 1,025. Change it with the property
/// "body.density".
inline std::optional<Number> density(Thing thing, Site site = Site::here()) {
    const auto given = detail::perform<1>("water.density", site, {thing});
    return given[0].as<std::optional<Number>>();
}

} // namespace water

namespace when {

/// A thing was clicked or tapped.
inline void clicked(Text name, const Handler<ClickedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Clicked", name, handler});
}

/// A swung tool met a thing. `by` is the tool, whose recipe says what the hit does.
inline void hit(Text name, const Handler<HitEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Hit", name, handler});
}

/// A thing and an `other`, which is nil for the lawn, have just met at this `speed`.
inline void touched(Text name, const Handler<TouchedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Touched", name, handler});
}

/// An `other` came into a zone, or into a thing that is a trigger.
inline void entered(Text name, const Handler<EnteredEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Entered", name, handler});
}

/// An `other` went out of one, or was removed inside it.
inline void left(Text name, const Handler<LeftEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Left", name, handler});
}

/// A button, or `play.switch` in the recipe of an `other`, switched a thing.
inline void switched(Text name, const Handler<SwitchedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Switched", name, handler});
}

/// A creature fell, from any cause.
inline void fell_over(Text name, const Handler<FellOverEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"FellOver", name, handler});
}

/// A creature that was down is on its feet again.
inline void stood_up(Text name, const Handler<StoodUpEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"StoodUp", name, handler});
}

/// A thing was put down, loaded, or brought back by undo. `play.spawn` doesn't count.
inline void placed(Text name, const Handler<PlacedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Placed", name, handler});
}

/// A tool was tapped on a thing, or drawn from it to an `other`. Nil is the lawn. What its hooks do
/// at once is saved, and is one step of undo.
inline void used(Text name, const Handler<UsedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Used", name, handler});
}

/// A prop broke, for the first time. The `other` is what hit it, at this `speed`.
inline void broke(Text name, const Handler<BrokeEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Broke", name, handler});
}

/// The same for each dent in metal.
inline void dented(Text name, const Handler<DentedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Dented", name, handler});
}

/// A prop or a creature began to burn.
inline void caught_fire(Text name, const Handler<CaughtFireEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"CaughtFire", name, handler});
}

/// A prop has burnt down to ash.
inline void burnt_out(Text name, const Handler<BurntOutEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"BurntOut", name, handler});
}

/// A prop has melted down to a puddle.
inline void melted(Text name, const Handler<MeltedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Melted", name, handler});
}

/// A thing fell into the sea or a pond.
inline void splashed(Text name, const Handler<SplashedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Splashed", name, handler});
}

/// A `rider` sat down on a thing's seat.
inline void got_on(Text name, const Handler<GotOnEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"GotOn", name, handler});
}

/// A `rider` left it, or was thrown.
inline void got_off(Text name, const Handler<GotOffEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"GotOff", name, handler});
}

/// A creature has noticed `what`.
inline void spotted(Text name, const Handler<SpottedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Spotted", name, handler});
}

/// A creature hasn't seen `what` for 3 s.
inline void lost_sight(Text name, const Handler<LostSightEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"LostSight", name, handler});
}

/// A creature heard a noise.
inline void heard(Text name, const Handler<HeardEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Heard", name, handler});
}

/// `what` was thrown or flung within 40 m of a creature that isn't busy with an order.
inline void saw_throw(Text name, const Handler<SawThrowEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"SawThrow", name, handler});
}

/// A creature began to flee.
inline void scared(Text name, const Handler<ScaredEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Scared", name, handler});
}

/// A creature stopped fleeing.
inline void calmed(Text name, const Handler<CalmedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Calmed", name, handler});
}

/// A creature has its `target` in reach. Any harm is up to you.
inline void attacks(Text name, const Handler<AttacksEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Attacks", name, handler});
}

/// A creature has done a `moveTo`, a `goTo`, a `fetch` or a `bring`.
inline void arrived(Text name, const Handler<ArrivedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Arrived", name, handler});
}

/// A `nav.moveTo` has ended for a `reason`: "no way", "too far", "nowhere to stand", "off the map"
/// or "stuck".
inline void failed(Text name, const Handler<FailedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Failed", name, handler});
}

/// A creature has begun another action.
inline void starts_doing(Text name, const Handler<StartsDoingEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"StartsDoing", name, handler});
}

/// A button or a stepper was pressed. `step` is -1 or 1 for a stepper, and 0 for a button.
inline void panel_pressed(Text name, const Handler<PanelPressedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"PanelPressed", name, handler});
}

/// A thing's clip has come to a mark that `models.event` made. One that doesn't loop has a last
/// mark called "end".
inline void anim_event(Text name, const Handler<AnimEventEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"AnimEvent", name, handler});
}

/// Like Touched, but once for the pair, and at most 32 times a tick.
inline void contact(Text name, const Handler<ContactEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Contact", name, handler});
}

/// The level has started as a round.
inline void began(Text name, const Handler<BeganEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Began", name, handler});
}

/// `game.win` ended it.
inline void won(Text name, const Handler<WonEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Won", name, handler});
}

/// `game.lose`, the last life or the clock ended it.
inline void lost(Text name, const Handler<LostEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Lost", name, handler});
}

/// It was lost at this `point`.
inline void life_lost(Text name, const Handler<LifeLostEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"LifeLost", name, handler});
}

/// The countdown has reached 0.
inline void time_up(Text name, const Handler<TimeUpEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"TimeUp", name, handler});
}

/// One of the game's actions went down.
inline void action(Text name, const Handler<ActionEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Action", name, handler});
}

/// It came up again.
inline void action_ended(Text name, const Handler<ActionEndedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"ActionEnded", name, handler});
}

/// One that doesn't repeat has come to its end.
inline void tween_done(Text name, const Handler<TweenDoneEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"TweenDone", name, handler});
}

/// A cutscene has come to an event key.
inline void cutscene_event(Text name, const Handler<CutsceneEventEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"CutsceneEvent", name, handler});
}

/// A cutscene's prompt was pressed in time, which is `ok`, or ran out.
inline void prompt_answered(Text name, const Handler<PromptAnsweredEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"PromptAnswered", name, handler});
}

/// It ran to its end, or was skipped.
inline void cutscene_ended(Text name, const Handler<CutsceneEndedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"CutsceneEnded", name, handler});
}

/// A button was pressed. `index` is its place in a list, or nil.
inline void ui_pressed(Text name, const Handler<UiPressedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"UiPressed", name, handler});
}

/// A slider or a check has a new `value`, from 0 to 1.
inline void ui_changed(Text name, const Handler<UiChangedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"UiChanged", name, handler});
}

/// The player has finished typing in a field.
inline void ui_typed(Text name, const Handler<UiTypedEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"UiTyped", name, handler});
}

/// What was dragged `from` one widget was dropped on one that accepts it.
inline void ui_dropped(Text name, const Handler<UiDroppedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"UiDropped", name, handler});
}

/// Esc or B has closed a screen that `closes`.
inline void ui_back(Text name, const Handler<UiBackEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"UiBack", name, handler});
}

/// On this machine or over a network.
inline void player_joined(Text name, const Handler<PlayerJoinedEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"PlayerJoined", name, handler});
}

/// Their walker has gone already.
inline void player_left(Text name, const Handler<PlayerLeftEvent>& handler,
        Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"PlayerLeft", name, handler});
}

/// A line of chat. `player` is nil for `net.say`.
inline void chat(Text name, const Handler<ChatEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Chat", name, handler});
}

/// From `net.send`, or from a player who typed such a line as `/vote 3` in the chat.
inline void message(Text name, const Handler<MessageEvent>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Message", name, handler});
}

/// Once a tick, after the timers and Tick.
inline void think(Text name, const Handler<Number>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Think", name, handler});
}

/// Once a tick, 60 times a second, with the tick's number.
inline void tick(Text name, const Handler<Number, Whole>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Tick", name, handler});
}

/// Once all the scripts have started, and again for one that is reloaded.
inline void init(Text name, const Handler<>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Init", name, handler});
}

/// Romp is quitting, or a recipe's thing has gone. It is the last chance to use `store`, and to
/// give back the stick or the camera.
inline void shutdown(Text name, const Handler<>& handler, Site site = Site::here()) {
    detail::perform<0>("hook.Add", site, {"Shutdown", name, handler});
}

} // namespace when

} // namespace romp::inline v1
