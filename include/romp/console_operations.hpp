// operations.hpp, as the console has it. Made by `romp api --console`.
// clang-format off
#pragma once

#include <romp/function.hpp>

namespace romp::inline v1 {

void wait(std::optional<Number> seconds, const Function& then);

/// The name must be written out. C++ gets nothing back.
Value require(Text name);

Vec vec(std::optional<Number> x = {}, std::optional<Number> y = {}, std::optional<Number> z = {});

void print(std::initializer_list<Value> values);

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

/// On this machine or over a network.
struct PlayerJoinedEvent {
    Line name;
    Whole player;

    static PlayerJoinedEvent from_value(const Value& value) {
        [[maybe_unused]] const Table fields = Table::from_value(value);
        return {fields["name"].as<Line>(), fields["player"].as<Whole>()};
    }
};

namespace ai {

/// Every species wanders and grazes in the same way, and feels only what it is told to.
bool add(Thing thing, std::optional<Text> species = {});

/// Only "boldness" counts.
void set_mood(Thing thing, Text trait, std::optional<Number> value = {});

/// A creature follows what it is friendly to, visits what it is curious about, and runs from what
/// it fears. The rest it ignores.
void feel_about(Thing thing, Text kind, std::optional<Text> attitude = {});

void feel(auto&&...) = delete;

bool remove(Thing thing);

void set_team(auto&&...) = delete;

void set_need(auto&&...) = delete;

void need(auto&&...) = delete;

void doing(auto&&...) = delete;

void knows(auto&&...) = delete;

void set_input(auto&&...) = delete;

void teach(auto&&...) = delete;

void learn(auto&&...) = delete;

void unlearn(auto&&...) = delete;

void define_species(auto&&...) = delete;

void species(auto&&...) = delete;

void go_to(Thing thing, Vec pos, std::optional<bool> run = {});

void follow(Thing thing, Thing leader, std::optional<Number> distance = {});

void attack(auto&&...) = delete;

void hold(Thing thing, std::optional<Vec> pos = {});

void flee(Thing thing, Thing from);

void fetch(auto&&...) = delete;

void bring(auto&&...) = delete;

void free(Thing thing);

void gather(auto&&...) = delete;

/// It only startles, and only those that fear it, as most animals do.
void noise(Vec pos, std::optional<Number> loudness = {}, Thing by = {});

} // namespace ai

namespace audio {

void music(auto&&...) = delete;

void play(Text name, std::optional<Vec> pos = {}, std::optional<Number> volume = {});

} // namespace audio

namespace block {

void define(auto&&...) = delete;

} // namespace block

namespace camera {

void first_person(auto&&...) = delete;

/// All players share one camera.
bool follow(Thing thing, std::optional<Number> distance = {}, std::optional<Number> yaw = {},
        std::optional<Whole> player = {});

void free(std::optional<Whole> player = {});

Vec position(std::optional<Whole> player = {});

Vec target(std::optional<Whole> player = {});

Vec forward(std::optional<Whole> player = {});

void shot(Vec eye, Vec target, std::optional<Number> seconds = {}, std::optional<Text> ease = {},
        std::optional<Number> fov = {});

void fade(Number amount, std::optional<Number> seconds = {}, std::optional<Text> colour = {});

} // namespace camera

namespace clock {

void set(auto&&...) = delete;

void start(auto&&...) = delete;

void pause(auto&&...) = delete;

void stop(auto&&...) = delete;

void time(auto&&...) = delete;

void is_day(auto&&...) = delete;

} // namespace clock

namespace cutscene {

void play(auto&&...) = delete;

void skip(auto&&...) = delete;

void define(auto&&...) = delete;

void playing(auto&&...) = delete;

} // namespace cutscene

namespace decal {

void place(auto&&...) = delete;

void remove(auto&&...) = delete;

void clear(auto&&...) = delete;

void count(auto&&...) = delete;

void textures(auto&&...) = delete;

} // namespace decal

namespace fx {

/// Only the built-in effects, in a plainer form. `thing` and `direction` are ignored.
void play(Text name, Vec pos, Thing thing = {}, std::optional<Number> size = {},
        std::optional<Text> colour = {}, std::optional<Vec> direction = {});

void start(auto&&...) = delete;

void move(auto&&...) = delete;

void stop(auto&&...) = delete;

void wind(auto&&...) = delete;

void define(auto&&...) = delete;

void count(auto&&...) = delete;

void names(auto&&...) = delete;

} // namespace fx

namespace game {

bool win(const Value& words = {});

bool lose(const Value& words = {});

void restart();

void set_lives(std::optional<Whole> lives = {});

bool lose_life(std::optional<Whole> player = {});

void checkpoint(Vec pos, std::optional<Number> yaw = {});

void countdown(std::optional<Number> seconds = {});

void draw_own(auto&&...) = delete;

/// There is always a round.
Text state();

std::optional<Whole> lives();

std::optional<Number> time_left();

Number time();

void save(auto&&...) = delete;

void load(auto&&...) = delete;

void erase(auto&&...) = delete;

void saves(auto&&...) = delete;

void loaded(auto&&...) = delete;

void set_speed(auto&&...) = delete;

} // namespace game

namespace hook {

/// 400 hooks at a time.
void add(Text event, const Value& name, const Function& fn);

void remove(Text event, const Value& name);

/// It passes 8 values at most, and one comes back.
Value run(Text event, std::initializer_list<Value> values = {});

void get_table(auto&&...) = delete;

} // namespace hook

namespace input {

/// Only its pad buttons count. There is room for 14.
void define(Text action, const Value& label, Text controls);

void use_stick(auto&&...) = delete;

bool pressed(Text action, std::optional<Whole> player = {});

bool released(Text action, std::optional<Whole> player = {});

bool held(Text action, std::optional<Whole> player = {});

Number value(Text action, std::optional<Whole> player = {});

Vec stick(std::optional<Whole> player = {});

void pointer(auto&&...) = delete;

void style(auto&&...) = delete;

} // namespace input

namespace jiggle {

void set(auto&&...) = delete;

void add(auto&&...) = delete;

void reset(auto&&...) = delete;

void shake(auto&&...) = delete;

void amount(auto&&...) = delete;

void bones(auto&&...) = delete;

} // namespace jiggle

namespace kke {

Number time();

Number dt();

void log(auto&&...) = delete;

} // namespace kke

namespace light {

void set(auto&&...) = delete;

} // namespace light

namespace liquid {

void pour(auto&&...) = delete;

void fill(auto&&...) = delete;

void clear(auto&&...) = delete;

void budget(auto&&...) = delete;

void show_drops(auto&&...) = delete;

void define(auto&&...) = delete;

void count(auto&&...) = delete;

void at(auto&&...) = delete;

void temperature(auto&&...) = delete;

} // namespace liquid

namespace material {

void define(auto&&...) = delete;

void names(auto&&...) = delete;

} // namespace material

namespace math {

Number approach(Number value, Number goal, Number step);

Number approach_angle(Number angle, Number goal, Number step);

Number dead_zone(Number value, Number size);

Vec round_dead_zone(Vec stick, Number size);

Number clamp(Number value, Number low, Number high);

Number lerp(Number from, Number to, Number amount);

Number yaw(Vec direction);

Vec direction(Number yaw);

/// The numbers differ from a PC's, and must be within 32,767 of 0.
Number random(std::optional<Whole> low = {}, std::optional<Whole> high = {});

} // namespace math

namespace models {

/// There is no fade, and no `from`.
bool play(Thing thing, std::optional<Text> clip = {}, std::optional<bool> loop = {},
        std::optional<Number> speed = {}, std::optional<Number> fade = {}, Thing from = {});

void event(auto&&...) = delete;

void pose(auto&&...) = delete;

void clips(auto&&...) = delete;

std::optional<Text> playing(Thing thing);

void bones(auto&&...) = delete;

void bone_position(auto&&...) = delete;

} // namespace models

namespace mood {

void set(auto&&...) = delete;

void set_rain(auto&&...) = delete;

/// It is at once.
void set_fog(Number near, Number far, std::optional<Text> colour = {},
        std::optional<Number> seconds = {});

/// It is at once.
void clear_fog(std::optional<Number> seconds = {});

void current(auto&&...) = delete;

void list(auto&&...) = delete;

void rain(auto&&...) = delete;

} // namespace mood

namespace nav {

/// 24 creatures at a time.
bool move_to(Thing thing, Vec pos, std::optional<bool> run = {});

void stop(Thing thing);

/// 32 links count, and one that goes both ways is two.
bool link(Thing thing, Vec to, std::optional<Text> kind = {}, std::optional<bool> one_way = {});

bool unlink(Thing thing);

Text status(Thing thing);

void route(auto&&...) = delete;

} // namespace nav

namespace net {

void send(auto&&...) = delete;

void say(auto&&...) = delete;

} // namespace net

namespace panel {

void open(auto&&...) = delete;

void text(auto&&...) = delete;

void button(auto&&...) = delete;

void stepper(auto&&...) = delete;

void close(auto&&...) = delete;

} // namespace panel

namespace physics {

/// 32 rays at most.
Value raycasts(const Table& rays);

bool set_velocity(Thing thing, Vec velocity);

void impulse(auto&&...) = delete;

void set_layer(auto&&...) = delete;

void set_collide(auto&&...) = delete;

std::optional<Vec> velocity(Thing thing);

struct raycast_result {
    Thing thing;
    std::optional<Vec> point;
    std::optional<Vec> normal;
};
raycast_result raycast(Vec from, Vec direction, std::optional<Number> reach = {});

void joint(auto&&...) = delete;

void motor(auto&&...) = delete;

void remove_joint(auto&&...) = delete;

void mass(auto&&...) = delete;

} // namespace physics

namespace play {

/// The score stops at 32,767.
Number add_score(std::optional<Number> points = {});

/// It is cut to 96 bytes, as all text is.
void say(const Value& text);

/// The name must be written out somewhere in the game.
void sound(std::optional<Text> name = {}, std::optional<Vec> pos = {});

bool animate(Thing thing, std::optional<Text> name = {});

Number score();

/// The block must be written out somewhere in the game. Nil past 160 things that aren't scenery.
Thing spawn(Text block, std::optional<Vec> pos = {}, std::optional<Number> yaw = {});

/// False for scenery.
bool remove(Thing thing);

void paint(auto&&...) = delete;

void resize(auto&&...) = delete;

void keep(auto&&...) = delete;

bool switch_(Thing thing);

Thing zone(Vec pos, Vec size);

std::optional<Vec> position(Thing thing);

std::optional<Vec> facing(Thing thing);

/// It goes by bottom centres, gives 32 at most, and leaves out scenery.
Things nearby(Vec pos, Number radius, std::optional<Text> block = {});

std::optional<Text> block_of(Thing thing);

/// Nothing staggers, breaks or burns.
std::optional<Text> state(Thing thing);

void paint_of(auto&&...) = delete;

void rainbow(auto&&...) = delete;

void blocks(auto&&...) = delete;

bool walk(Thing thing, std::optional<Vec> velocity = {});

void set_gait(auto&&...) = delete;

void gait(auto&&...) = delete;

/// They tumble as one piece, and `point` is ignored.
bool ragdoll(Thing thing, std::optional<Vec> push = {}, std::optional<Vec> point = {});

void stagger(auto&&...) = delete;

bool stand_up(Thing thing);

void ride(auto&&...) = delete;

void get_off(auto&&...) = delete;

void rider(auto&&...) = delete;

void swing(auto&&...) = delete;

void look_at(auto&&...) = delete;

void look_away(auto&&...) = delete;

bool is_person(Thing thing);

bool is_creature(Thing thing);

bool is_down(Thing thing);

/// `point` only makes it count for less on a heavy thing.
bool push(Thing thing, Vec velocity, std::optional<Vec> point = {});

/// False for scenery.
bool move(Thing thing, Vec to, std::optional<Number> seconds = {});

/// False for scenery.
bool turn(Thing thing, Number degrees, std::optional<Number> seconds = {});

void gravity(auto&&...) = delete;

void rope(auto&&...) = delete;

void glue(auto&&...) = delete;

void hinge(auto&&...) = delete;

void add_wheel(auto&&...) = delete;

void drive(auto&&...) = delete;

void drive_speed(auto&&...) = delete;

void joint_of(auto&&...) = delete;

void set_material(auto&&...) = delete;

void material_of(auto&&...) = delete;

void throw_(auto&&...) = delete;

void strike(auto&&...) = delete;

void shatter(auto&&...) = delete;

void mend(auto&&...) = delete;

void debris_budget(auto&&...) = delete;

void pieces(auto&&...) = delete;

void ignite(auto&&...) = delete;

void extinguish(auto&&...) = delete;

void melt(auto&&...) = delete;

void heat(auto&&...) = delete;

void temperature(auto&&...) = delete;

void melting_point(auto&&...) = delete;

void set_squishy(auto&&...) = delete;

void is_squishy(auto&&...) = delete;

/// Only "place.position", "nav_link.arc" and the yaw of "place.rotation".
bool set(Thing thing, Text property, const Value& value);

void change_setting(auto&&...) = delete;

void get(auto&&...) = delete;

void setting(auto&&...) = delete;

Thing find(Text name);

std::optional<Text> name_of(Thing thing);

void asset_of(auto&&...) = delete;

void parent(auto&&...) = delete;

void children(auto&&...) = delete;

/// The numbers differ from a PC's.
Number random(std::optional<Number> low = {}, std::optional<Number> high = {});

} // namespace play

namespace player {

Thing start(std::optional<Vec> pos = {}, std::optional<Number> yaw = {},
        std::optional<Whole> player = {});

void stop(std::optional<Whole> player = {});

/// Nobody vaults or climbs.
bool jump(std::optional<Whole> player = {});

void give(auto&&...) = delete;

void set_speed(std::optional<Number> walk = {}, std::optional<Number> run = {},
        std::optional<Number> jump = {}, std::optional<Whole> player = {});

Thing thing(std::optional<Whole> player = {});

std::optional<Vec> position(std::optional<Whole> player = {});

/// Nobody crouches, vaults, climbs, swims or staggers.
std::optional<Text> doing(std::optional<Whole> player = {});

void holding(auto&&...) = delete;

void all(auto&&...) = delete;

Whole count();

std::optional<Whole> of(Thing thing);

void name(auto&&...) = delete;

void color(auto&&...) = delete;

void away(auto&&...) = delete;

} // namespace player

namespace scene {

void load(Text name);

bool next();

std::optional<Text> current();

void list(auto&&...) = delete;

void spawn_point(auto&&...) = delete;

} // namespace scene

namespace sound {

void play(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> volume = {}, std::optional<Number> pitch = {});

/// 8 at a time.
std::optional<Whole> loop(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> volume = {}, std::optional<Number> pitch = {});

void change(auto&&...) = delete;

bool stop(Whole loop);

void listen_from(auto&&...) = delete;

void ping(auto&&...) = delete;

void set_volume(auto&&...) = delete;

void duck(auto&&...) = delete;

void set_ambience(auto&&...) = delete;

void set_effect(auto&&...) = delete;

void record(auto&&...) = delete;

void volume(auto&&...) = delete;

void effect(auto&&...) = delete;

void ears(auto&&...) = delete;

void room(auto&&...) = delete;

void path(auto&&...) = delete;

void probe(auto&&...) = delete;

} // namespace sound

namespace sprite {

/// Only the built-in pictures, and 24 sprites in all.
Whole picture(Text name, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> size = {}, std::optional<Text> colour = {});

Whole words(const Value& text, std::optional<Vec> pos = {}, Thing thing = {},
        std::optional<Number> size = {}, std::optional<Text> colour = {});

bool move(Whole sprite, Vec pos);

bool remove(Whole sprite);

Whole count();

} // namespace sprite

namespace store {

/// It keeps 32 values, but no tables, until the console is switched off.
void save(Text key, const Value& value);

/// It stops at 32,767.
Number add(Text key, std::optional<Number> amount = {});

void remove(Text key);

Value load(Text key, const Value& otherwise = {});

void keys(auto&&...) = delete;

} // namespace store

namespace terrain {

void raise(auto&&...) = delete;

void smooth(auto&&...) = delete;

void flatten(auto&&...) = delete;

void ramp(auto&&...) = delete;

void roughen(auto&&...) = delete;

void paint(auto&&...) = delete;

void set_height(auto&&...) = delete;

void add(auto&&...) = delete;

void remove(auto&&...) = delete;

Number height(Vec pos);

void normal(auto&&...) = delete;

void tile(auto&&...) = delete;

void endless(auto&&...) = delete;

void is_endless(auto&&...) = delete;

void dungeon(auto&&...) = delete;

void scatter(auto&&...) = delete;

void noise(auto&&...) = delete;

} // namespace terrain

namespace timer {

/// 200 timers and waits at a time.
void simple(Number delay, const Function& fn);

/// 200 timers and waits at a time.
void create(const Value& name, Number delay, std::optional<Whole> reps, const Function& fn);

void remove(const Value& name);

bool exists(const Value& name);

} // namespace timer

namespace tween {

/// Nil for scenery.
Whole move(Thing thing, Vec to, Number seconds, std::optional<Text> ease = {},
        std::optional<Number> delay = {}, std::optional<Text> again = {});

/// 160 at a time, with those of things.
Whole start(const Value& from, const Value& to, Number seconds, std::optional<Text> ease = {},
        std::optional<Number> delay = {}, std::optional<Text> again = {});

void show(auto&&...) = delete;

bool stop(Whole tween);

Value value(Whole tween);

bool done(Whole tween);

Number ease(Text ease, Number time);

} // namespace tween

namespace ui {

bool label(Text name, const Value& text = {});

bool meter(Text name, std::optional<Number> amount = {}, std::optional<Text> colour = {});

void toast(const Value& text);

void pop_up(const Value& text, Vec pos, std::optional<Text> colour = {});

void define(auto&&...) = delete;

void open(auto&&...) = delete;

void close(auto&&...) = delete;

void set(auto&&...) = delete;

void get(auto&&...) = delete;

void is_open(auto&&...) = delete;

} // namespace ui

namespace water {

void sea(auto&&...) = delete;

void island(auto&&...) = delete;

void pond(auto&&...) = delete;

void fill(auto&&...) = delete;

void drain(auto&&...) = delete;

void propel(auto&&...) = delete;

void height(auto&&...) = delete;

void flow(auto&&...) = delete;

void wind(auto&&...) = delete;

void submerged(auto&&...) = delete;

void density(auto&&...) = delete;

} // namespace water

namespace when {

void clicked(auto&&...) = delete;

void hit(auto&&...) = delete;

inline void touched(Text name, const Handler<TouchedEvent>& handler) {
    hook::add("Touched", name, handler);
}

inline void entered(Text name, const Handler<EnteredEvent>& handler) {
    hook::add("Entered", name, handler);
}

inline void left(Text name, const Handler<LeftEvent>& handler) {
    hook::add("Left", name, handler);
}

inline void switched(Text name, const Handler<SwitchedEvent>& handler) {
    hook::add("Switched", name, handler);
}

inline void fell_over(Text name, const Handler<FellOverEvent>& handler) {
    hook::add("FellOver", name, handler);
}

inline void stood_up(Text name, const Handler<StoodUpEvent>& handler) {
    hook::add("StoodUp", name, handler);
}

inline void placed(Text name, const Handler<PlacedEvent>& handler) {
    hook::add("Placed", name, handler);
}

void used(auto&&...) = delete;

void broke(auto&&...) = delete;

void dented(auto&&...) = delete;

void caught_fire(auto&&...) = delete;

void burnt_out(auto&&...) = delete;

void melted(auto&&...) = delete;

void splashed(auto&&...) = delete;

void got_on(auto&&...) = delete;

void got_off(auto&&...) = delete;

void spotted(auto&&...) = delete;

void lost_sight(auto&&...) = delete;

void heard(auto&&...) = delete;

void saw_throw(auto&&...) = delete;

inline void scared(Text name, const Handler<ScaredEvent>& handler) {
    hook::add("Scared", name, handler);
}

inline void calmed(Text name, const Handler<CalmedEvent>& handler) {
    hook::add("Calmed", name, handler);
}

void attacks(auto&&...) = delete;

inline void arrived(Text name, const Handler<ArrivedEvent>& handler) {
    hook::add("Arrived", name, handler);
}

inline void failed(Text name, const Handler<FailedEvent>& handler) {
    hook::add("Failed", name, handler);
}

void starts_doing(auto&&...) = delete;

void panel_pressed(auto&&...) = delete;

void anim_event(auto&&...) = delete;

void contact(auto&&...) = delete;

inline void began(Text name, const Handler<BeganEvent>& handler) {
    hook::add("Began", name, handler);
}

inline void won(Text name, const Handler<WonEvent>& handler) {
    hook::add("Won", name, handler);
}

inline void lost(Text name, const Handler<LostEvent>& handler) {
    hook::add("Lost", name, handler);
}

inline void life_lost(Text name, const Handler<LifeLostEvent>& handler) {
    hook::add("LifeLost", name, handler);
}

inline void time_up(Text name, const Handler<TimeUpEvent>& handler) {
    hook::add("TimeUp", name, handler);
}

inline void action(Text name, const Handler<ActionEvent>& handler) {
    hook::add("Action", name, handler);
}

inline void action_ended(Text name, const Handler<ActionEndedEvent>& handler) {
    hook::add("ActionEnded", name, handler);
}

inline void tween_done(Text name, const Handler<TweenDoneEvent>& handler) {
    hook::add("TweenDone", name, handler);
}

void cutscene_event(auto&&...) = delete;

void prompt_answered(auto&&...) = delete;

void cutscene_ended(auto&&...) = delete;

void ui_pressed(auto&&...) = delete;

void ui_changed(auto&&...) = delete;

void ui_typed(auto&&...) = delete;

void ui_dropped(auto&&...) = delete;

void ui_back(auto&&...) = delete;

inline void player_joined(Text name, const Handler<PlayerJoinedEvent>& handler) {
    hook::add("PlayerJoined", name, handler);
}

void player_left(auto&&...) = delete;

void chat(auto&&...) = delete;

void message(auto&&...) = delete;

inline void think(Text name, const Handler<Number>& handler) {
    hook::add("Think", name, handler);
}

inline void tick(Text name, const Handler<Number, Whole>& handler) {
    hook::add("Tick", name, handler);
}

inline void init(Text name, const Handler<>& handler) {
    hook::add("Init", name, handler);
}

void shutdown(auto&&...) = delete;

} // namespace when

} // namespace romp::inline v1
