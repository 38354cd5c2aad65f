#include "game/api/events.hpp"

#include "game/api/topics.hpp"
#include "game/players/message.hpp"

namespace romp {
namespace {

struct EventField {
    const char* name;
    ValueType type;
    int (*push)(lua_State* lua, const Systems& systems, const Event& event);
};

template <auto Read>
EventField field(const char* name) {
    using Held =
        Marshal<decltype(Read(std::declval<const Systems&>(), std::declval<const Event&>()))>;
    return {name, Held::type, [](lua_State* lua, const Systems& systems, const Event& event) {
                return Held::push(lua, Read(systems, event));
            }};
}

template <auto Member>
auto member(const Systems& /*systems*/, const Event& event) {
    return event.*Member;
}

std::string_view block_in(const Systems& systems, const Event& event) {
    const Thing* thing = systems.things.find(event.thing);
    return thing != nullptr ? thing->block_id() : "";
}

float speed_of(const Systems& /*systems*/, const Event& event) {
    return glm::length(event.push);
}

Count step_of(const Systems& /*systems*/, const Event& event) {
    return {event.push.x};
}

template <auto Member>
std::string_view material_of(const Systems& systems, const Event& event) {
    const Thing* thing = systems.things.find(event.*Member);
    return substance_names.at(
        std::to_underlying(thing != nullptr ? thing->substance() : Substance::dirt));
}

std::optional<int> player_in(const Systems& /*systems*/, const Event& event) {
    return event.player != PlayerId::none ? std::optional<int>(std::to_underlying(event.player))
                                          : std::nullopt;
}

Datum value_in(const Systems& /*systems*/, const Event& event) {
    return value_of_message(event);
}

struct Happening {
    const char* name;
    const char* label;
    const char* doc;
    std::vector<EventField> fields;
    bool is_about_a_thing = true;
};

std::vector<Happening> list_happenings() {
    const auto first = field<member<&Event::thing>>;
    const auto second = field<member<&Event::other>>;
    const auto where = field<member<&Event::point>>;
    const EventField thing = first("thing");
    const EventField other = second("other");
    const EventField point = where("point");
    const EventField block = field<block_in>("block");
    const EventField normal = field<member<&Event::normal>>("normal");
    const EventField speed = field<speed_of>("speed");
    const EventField by = field<member<&Event::text>>("by");
    return {
        {"Clicked", "when tapped", "A thing was clicked or tapped.", {thing, point, block}},
        {"Hit",
         "when hit",
         "A swung tool met a thing. `by` is the tool, whose recipe says what the hit does.",
         {first("target"), by, point, field<member<&Event::push>>("push"), block}},
        {"Touched",
         "when touched",
         "A thing and an `other`, which is nil for the lawn, have just met at this `speed`.",
         {thing, other, point, speed, normal, block}},
        {"Entered",
         "when something enters",
         "An `other` came into a zone, or into a thing that is a trigger.",
         {thing, other, block}},
        {"Left",
         "when something leaves",
         "An `other` went out of one, or was removed inside it.",
         {thing, other, block}},
        {"Switched",
         "when switched",
         "A button, or `play.switch` in the recipe of an `other`, switched a thing.",
         {thing, other, block}},
        {"FellOver", "when someone falls over", "A creature fell, from any cause.", {thing, block}},
        {"StoodUp",
         "when someone stands up",
         "A creature that was down is on its feet again.",
         {thing, block}},
        {"Placed",
         "when placed",
         "A thing was put down, loaded, or brought back by undo. `play.spawn` doesn't count.",
         {thing, point, block}},
        {"Used",
         "when a tool is used",
         "A tool was tapped on a thing, or drawn from it to an `other`. Nil is the lawn. What its "
         "hooks do at once is saved, and is one step of undo.",
         {thing, point, normal, other, field<member<&Event::other_point>>("otherPoint"), by}},
        {"Broke",
         "when it breaks",
         "A prop broke, for the first time. The `other` is what hit it, at this `speed`.",
         {thing, other, point, speed, block}},
        {"Dented",
         "when dented",
         "The same for each dent in metal.",
         {thing, other, point, speed, block}},
        {"CaughtFire",
         "when it catches fire",
         "A prop or a creature began to burn.",
         {thing, point, block}},
        {"BurntOut", "when burnt out", "A prop has burnt down to ash.", {thing, point, block}},
        {"Melted", "when melted", "A prop has melted down to a puddle.", {thing, point, block}},
        {"Splashed",
         "when it splashes",
         "A thing fell into the sea or a pond.",
         {thing, point, speed, block}},
        {"GotOn",
         "when someone gets on",
         "A `rider` sat down on a thing's seat.",
         {thing, second("rider"), block}},
        {"GotOff",
         "when someone gets off",
         "A `rider` left it, or was thrown.",
         {thing, second("rider"), block}},
    };
}

/// Those of minds, panels and clips, and KKE's Contact.
std::vector<Happening> list_other_happenings() {
    const auto first = field<member<&Event::thing>>;
    const auto second = field<member<&Event::other>>;
    const auto where = field<member<&Event::point>>;
    const EventField who = first("who");
    const EventField what = second("what");
    return {
        {"Spotted", "when it spots something", "A creature has noticed `what`.", {who, what}},
        {"LostSight", "when it loses sight", "A creature hasn't seen `what` for 3 s.", {who, what}},
        {"Heard",
         "when it hears",
         "A creature heard a noise.",
         {who, where("where"), second("by")}},
        {"SawThrow",
         "when it sees a throw",
         "`what` was thrown or flung within 40 m of a creature that isn't busy with an order.",
         {who, what}},
        {"Scared", "when scared", "A creature began to flee.", {who, second("of")}},
        {"Calmed", "when calm again", "A creature stopped fleeing.", {who}},
        {"Attacks",
         "when it attacks",
         "A creature has its `target` in reach. Any harm is up to you.",
         {who, second("target")}},
        {"Arrived",
         "when it arrives",
         "A creature has done a `moveTo`, a `goTo`, a `fetch` or a `bring`.",
         {who, where("at"), second("thing")}},
        {"Failed",
         "when it can't get there",
         R"(A `nav.moveTo` has ended for a `reason`: "no way", "too far", "nowhere to stand", )"
         R"("off the map" or "stuck".)",
         {who, where("at"), field<member<&Event::text>>("reason")}},
        {"StartsDoing",
         "when it starts something",
         "A creature has begun another action.",
         {who, field<member<&Event::text>>("action")}},
        {"PanelPressed",
         "when a panel is pressed",
         "A button or a stepper was pressed. `step` is -1 or 1 for a stepper, and 0 for a button.",
         {field<member<&Event::text>>("row"), field<step_of>("step")},
         false},
        {"AnimEvent",
         "when a clip reaches a mark",
         "A thing's clip has come to a mark that `models.event` made. One that doesn't loop has a "
         "last mark called \"end\".",
         {first("instance"), field<member<&Event::clip>>("clip"),
          field<member<&Event::text>>("name")}},
        {"Contact",
         "when two things meet",
         "Like Touched, but once for the pair, and at most 32 times a tick.",
         {first("a"), second("b"), field<speed_of>("speed"),
          field<material_of<&Event::thing>>("materialA"),
          field<material_of<&Event::other>>("materialB"), where("pos")},
         false},
    };
}

template <auto Member>
auto of_interaction(const Systems& /*systems*/, const Event& event) {
    return event.interaction.value().*Member;
}

template <auto Member>
std::optional<int> place_in_list(const Systems& /*systems*/, const Event& event) {
    const int place = event.interaction.value().*Member;
    return place > 0 ? std::optional(place) : std::nullopt;
}

std::int64_t whole_amount(const Systems& /*systems*/, const Event& event) {
    return static_cast<std::int64_t>(event.amount);
}

bool has_amount(const Systems& /*systems*/, const Event& event) {
    return event.amount > 0;
}

/// Those of rounds, actions, tweens, cutscenes and screens.
std::vector<Happening> list_game_happenings() {
    const auto text = field<member<&Event::text>>;
    const EventField cutscene = field<member<&Event::clip>>("cutscene");
    const EventField screen = field<of_interaction<&Interaction::screen>>("screen");
    const EventField id = field<of_interaction<&Interaction::widget>>("id");
    const EventField index = field<place_in_list<&Interaction::index>>("index");
    const auto typed = field<of_interaction<&Interaction::text>>;
    return {
        {"Began", "when the round begins", "The level has started as a round."},
        {"Won", "when the round is won", "`game.win` ended it.", {text("words")}},
        {"Lost",
         "when the round is lost",
         "`game.lose`, the last life or the clock ended it.",
         {text("words")}},
        {"LifeLost",
         "when a life is lost",
         "It was lost at this `point`.",
         {field<member<&Event::point>>("point")}},
        {"TimeUp", "when time is up", "The countdown has reached 0."},
        {"Action",
         "when an action is pressed",
         "One of the game's actions went down.",
         {text("action")}},
        {"ActionEnded", "when an action is let go", "It came up again.", {text("action")}},
        {"TweenDone",
         "when a tween is done",
         "One that doesn't repeat has come to its end.",
         {field<whole_amount>("tween"), field<member<&Event::thing>>("thing")}},
        {"CutsceneEvent",
         "when a cutscene says",
         "A cutscene has come to an event key.",
         {cutscene, text("name")}},
        {"PromptAnswered",
         "when a prompt is over",
         "A cutscene's prompt was pressed in time, which is `ok`, or ran out.",
         {cutscene, text("name"), field<has_amount>("ok")}},
        {"CutsceneEnded", "when a cutscene ends", "It ran to its end, or was skipped.", {cutscene}},
        {"UiPressed",
         "when a widget is pressed",
         "A button was pressed. `index` is its place in a list, or nil.",
         {screen, id, index}},
        {"UiChanged",
         "when a widget is changed",
         "A slider or a check has a new `value`, from 0 to 1.",
         {screen, id, index, field<of_interaction<&Interaction::amount>>("value")}},
        {"UiTyped",
         "when text is entered",
         "The player has finished typing in a field.",
         {screen, id, index, typed("text")}},
        {"UiDropped",
         "when something is dropped",
         "What was dragged `from` one widget was dropped on one that accepts it.",
         {screen, id, index, typed("from"),
          field<place_in_list<&Interaction::from_index>>("fromIndex")}},
        {"UiBack",
         "when the player backs out",
         "Esc or B has closed a screen that `closes`.",
         {screen}},
        {"PlayerJoined",
         "when a player joins",
         "On this machine or over a network.",
         {text("name")}},
        {"PlayerLeft", "when a player leaves", "Their walker has gone already.", {text("name")}},
        {"Chat",
         "when someone chats",
         "A line of chat. `player` is nil for `net.say`.",
         {text("text")}},
        {"Message",
         "when a message comes",
         "From `net.send`, or from a player who typed such a line as `/vote 3` in the chat.",
         {text("name"), field<value_in>("value")}},
    };
}

const std::vector<Happening>& happenings() {
    static const std::vector<Happening> all = [] {
        std::vector<Happening> list = list_happenings();
        list.append_range(list_other_happenings());
        for (Happening& each : list_game_happenings()) {
            each.is_about_a_thing = false;
            list.push_back(std::move(each));
        }
        constexpr auto by_a_player = std::to_array<std::string_view>(
            {"Clicked", "Hit", "Used", "PanelPressed", "LifeLost", "Action", "ActionEnded",
             "UiPressed", "UiChanged", "UiTyped", "UiDropped", "UiBack", "PlayerJoined",
             "PlayerLeft", "Chat", "Message"});
        for (Happening& each : list) {
            if (std::ranges::contains(by_a_player, each.name)) {
                each.fields.push_back(field<player_in>("player"));
            }
        }
        return list;
    }();
    return all;
}

} // namespace

bool is_about_a_thing(std::string_view name) {
    const auto found = std::ranges::find(happenings(), name, &Happening::name);
    return found != happenings().end() && found->is_about_a_thing;
}

int push_event(lua_State* lua, std::string_view name, const Systems& systems, const Event& event) {
    const std::vector<EventField>& fields =
        std::ranges::find(happenings(), name, &Happening::name)->fields;
    lua_createtable(lua, 0, static_cast<int>(fields.size()));
    for (const EventField& each : fields) {
        each.push(lua, systems, event);
        lua_setfield(lua, -2, each.name);
    }
    return 1;
}

void register_events(Registry& api) {
    for (const Happening& happening : happenings()) {
        EventType type{happening.name, happening.label, happening.doc};
        for (const EventField& each : happening.fields) {
            type.fields.push_back({.name = each.name, .type = each.type});
        }
        api.event(std::move(type));
    }
    const Pin seconds{.name = "dt", .type = ValueType::number};
    api.event(
        {"Think", "every moment", "Once a tick, after the timers and Tick.", {seconds}, true});
    api.event({"Tick",
               "every tick",
               "Once a tick, 60 times a second, with the tick's number.",
               {seconds, {.name = "tick", .type = ValueType::whole}},
               true});
    api.event({"Init",
               "when all is ready",
               "Once all the scripts have started, and again for one that is reloaded.",
               {},
               true});
    api.event({"Shutdown",
               "when the game ends",
               "Romp is quitting, or a recipe's thing has gone. It is the last chance to use "
               "`store`, and to give back the stick or the camera.",
               {},
               true});
}

} // namespace romp
