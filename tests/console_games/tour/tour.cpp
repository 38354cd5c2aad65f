// scripts/main.lua in C++. Each stretch ends by waiting for the next.
#include <romp/romp.hpp>

using namespace romp;

namespace {

constexpr Vec up{0, 1, 0};

struct Notes {
    Thing box;
    Thing post;
    bool has_heard_init = false;
    Number fired;
    Whole beats = 0;
    Number thought;
    Number ticked;
    Line reasons;
};
constexpr State<Notes> notes{"notes"};
struct Fright {};
constexpr Component<Fright> frights{"fright"};

void check(Text name, bool holds) {
    print({Line(holds ? "ok " : "FAILED ") + name});
}

bool near(std::optional<Vec> a, Vec b, Number within = 0.05) {
    return a && (*a - b).length() <= within;
}

bool about(std::optional<Number> a, Number b) {
    return a && abs(*a - b) < 0.01;
}

template <class T>
T seen(Text what, Text name = {}) {
    return hook::run("Seen", {what, name}).as<T>();
}

Vec at(Thing thing) {
    return play::position(thing).value_or(Vec{999, 999, 999});
}

Number gap(Thing a, Thing b) {
    return (at(a) - at(b)).length();
}

void wait_until(bool (*holds)(), void (*then)()) {
    wait({}, [=] { holds() ? then() : wait_until(holds, then); });
}

void rounds() {
    check("play.addScore", play::add_score(3) == 3 && play::add_score() == 4);
    check("play.score", play::score() == 4);
    check("game.lives", !game::lives());
    game::set_lives(3);
    check("game.setLives", game::lives() == 3);
    game::checkpoint({2, 0, 8});
    when::life_lost("tour", [fell_at = player::position()](const LifeLostEvent& event) {
        check("LifeLost", event.point == fell_at && event.player == 1);
    });
    check("game.loseLife", game::lose_life() && game::lives() == 2);
    when::time_up("tour", [] {
        check("TimeUp", game::time_left() == 0);
        game::countdown();
    });
    game::countdown(1);
    wait(0.25, [] { check("game.timeLeft", about(game::time_left(), 0.75)); });
    wait(1.25, [] {
        check("game.countdown", !game::time_left());
        check("game.checkpoint", near(player::position(), {2, 0, 8}));
        check("game.state", game::state() == "playing");
        when::player_joined("tour", [](const PlayerJoinedEvent& event) {
            check("PlayerJoined", event.player == 2 && event.name == "Player 2");
        });
        check("player.count", player::count() == 1);
        print({"Please press on the second pad."});
        wait_until([] { return player::count() == 2; },
                   [] { check("game.win", game::win("Well done") && game::state() == "won"); });
    });
}

void let_go() {
    check("input.released", input::released("wave"));
    player::jump();
    wait(0.25, [] {
        check("player.jump", at(player::thing()).y > 0.5 && player::doing() == "jumping");
        rounds();
    });
}

void hold_on() {
    check("input.pressed", input::pressed("wave") && !input::pressed("jump"));
    wait(0.25, [] {
        check("input.pressed", !input::pressed("wave"));
        check("input.value", input::value("wave") == 1 && input::value("jump") == 0);
        check("input.stick", near(input::stick(), {0, 0, -1}));
        check("player.setSpeed", near(physics::velocity(player::thing()), {0, 0, -3}));
        check("player.doing", player::doing() == "running");
        check("input.released", !input::released("wave"));
        wait_until([] { return !input::held("wave"); }, let_go);
    });
}

void players() {
    const Thing hero = player::start(Vec{0, 0, 6}, 180);
    check("player.start", at(hero) == Vec{0, 0, 6});
    check("player.thing", player::thing() == hero);
    check("player.position", player::position() == Vec{0, 0, 6});
    check("player.of", player::of(hero) == 1 && !player::of(notes->box));
    when::action("tour", [](const ActionEvent& event) {
        check("Action", event.action == "wave" && event.player == 1);
        check("input.define", input::pressed("wave"));
    });
    when::action_ended("tour", [](const ActionEndedEvent& event) {
        check("ActionEnded", event.action == "wave" && !input::held("wave"));
    });
    input::define("wave", "Wave", "key E, pad y");
    player::set_speed(3);
    check("input.held", !input::held("wave"));
    print({"Please hold Triangle and Up."});
    wait_until([] { return input::held("wave"); }, hold_on);
}

void cameras() {
    camera::shot({0, 5, 5}, {0, 5, 0});
    check("camera.shot", camera::position() == Vec{0, 5, 5} && camera::target() == Vec{0, 5, 0});
    check("camera.position", camera::position() == Vec{0, 5, 5});
    check("camera.target", camera::target() == Vec{0, 5, 0});
    check("camera.forward", near(camera::forward(), {0, 0, -1}));
    camera::free();
    wait(0.1, [] {
        check("camera.free", near(player::position(), camera::target(), 1.5));
        player::stop();
        camera::follow(notes->box, 4);
    });
    wait(0.85, [] {
        check("player.stop", !player::thing());
        check("camera.follow", near(camera::target(), at(notes->box), 1));
        camera::free();
        players();
    });
}

void minds() {
    const auto person = [](Number x, Number z) { return play::spawn("person", Vec{x, 0, z}); };
    const Thing goer = person(-12, 8);
    const Thing holder = person(-12, 12);
    const Thing freed = person(-8, 14);
    const Thing removed = person(-12, -12);
    const Thing follower = person(-2, -4);
    const Thing runaway = person(-8, -2);
    const Thing timid = person(6, 0);
    const Thing bold = person(4, 3);
    const Thing startled = person(8, 10);
    ai::go_to(goer, {-9, 0, 8}, true);
    ai::hold(holder, Vec{-14, 0, 12});
    ai::go_to(freed, {0, 0, 14}, true);
    ai::free(freed);
    ai::go_to(removed, {0, 0, -12}, true);
    const bool had_one = ai::remove(removed);
    ai::follow(follower, play::find("Waver"), 2);
    ai::flee(runaway, notes->post);
    check("ai.add", ai::add(timid, "sheep") && !ai::add(notes->box) && !ai::add(bold, "dragon"));
    ai::add(bold, "cow");
    ai::add(startled, "pig");
    ai::feel_about(timid, "crate", "fear");
    ai::feel_about(bold, "crate", "fear");
    ai::set_mood(bold, "boldness", 1);
    ai::feel_about(startled, "noise", "fear");
    when::scared("tour", [=](const ScaredEvent& event) {
        check("Scared", event.of == (event.who == timid ? notes->box : notes->post));
        frights.of(event.who);
    });
    when::calmed("tour",
                 [](const CalmedEvent& event) { check("Calmed", frights.find(event.who)); });
    ai::noise({7, 0, 10}, 6, notes->post);
    wait(2.5, [=] {
        check("ai.goTo", near(at(goer), {-9, 0, 8}, 1.5));
        check("ai.hold", near(at(holder), {-14, 0, 12}, 1));
        check("ai.free", near(at(freed), {-8, 0, 14}, 3));
        check("ai.remove", had_one && near(at(removed), {-12, 0, -12}));
        check("ai.follow", gap(follower, play::find("Waver")) < 2.2);
        check("ai.flee", gap(runaway, notes->post) > 7);
        check("ai.add", frights.find(timid));
        check("ai.feelAbout", frights.find(timid) && gap(timid, notes->box) > 6);
        check("ai.setMood", !frights.find(bold));
        check("ai.noise", frights.find(startled) && at(startled).x > 12);
        for (const Thing thing : play::nearby(up, 60, "person")) {
            if (!player::of(thing)) {
                play::remove(thing);
            }
        }
        cameras();
    });
}

void routes() {
    static constexpr Vec stage{10, 1.5, -10};
    const Thing spring = play::find("Spring");
    const Thing climber = play::spawn("person", Vec{10, 0, -5});
    when::failed("tour", [=](const FailedEvent& event) {
        check("Failed", event.who == climber && event.at == stage);
        notes->reasons = notes->reasons + event.reason;
    });
    when::arrived("tour", [=](const ArrivedEvent& event) {
        check("Arrived", event.who == climber && event.at == stage);
    });
    nav::move_to(climber, {0, 0, -5});
    wait(0.5, [=] {
        check("nav.status", nav::status(climber) == "moving");
        nav::stop(climber);
    });
    wait(0.75, [=] {
        check("nav.stop", nav::status(climber) == "idle" && near(physics::velocity(climber), {}));
        nav::link(spring, stage, "jump");
        nav::unlink(spring);
        nav::move_to(climber, stage, true);
    });
    wait(3.75, [=] {
        check("nav.unlink", notes->reasons == "no way");
        nav::link(spring, stage, "jump");
        nav::move_to(climber, stage, true);
    });
    wait(6.75, [=] {
        check("nav.link", about(at(climber).y, 1.5));
        check("nav.moveTo", near(at(climber), stage, 0.5));
        hook::remove("Arrived", "tour");
        play::remove(climber);
        minds();
    });
}

void people() {
    const Thing faller = play::spawn("person", Vec{0, 0, 3});
    const Thing walker = play::spawn("person", Vec{-3, 0, 3});
    check("play.isPerson", play::is_person(faller) && !play::is_person(notes->box));
    check("play.isCreature", play::is_creature(faller) && !play::is_creature(notes->box));
    check("play.isDown", !play::is_down(faller));
    when::fell_over("tour", [=](const FellOverEvent& event) {
        check("FellOver", event.thing == faller && event.block == "person");
    });
    when::stood_up("tour",
                   [=](const StoodUpEvent& event) { check("StoodUp", event.thing == faller); });
    play::ragdoll(faller, Vec{0, 0, -3});
    play::walk(walker, Vec{-1, 0, 0});
    wait(1, [=] {
        check("play.ragdoll", at(faller).z < 2);
        check("play.isDown", play::is_down(faller));
        check("play.state", play::state(faller) == "down" && play::state(notes->box) == "whole");
        check("play.walk", near(at(walker), {-4, 0, 3}, 0.1));
        play::stand_up(faller);
    });
    wait(2, [=] {
        check("play.standUp", play::state(faller) == "standing");
        play::remove(faller);
        play::remove(walker);
        routes();
    });
}

void motions() {
    const Thing post = notes->post;
    const Thing ball = play::spawn("ball", Vec{4, 2, 3});
    check("play.spawn", play::block_of(ball) == "ball" && at(ball) == Vec{4, 2, 3});
    const Things found = play::nearby({4, 1, 2}, 3);
    check("play.nearby", found.size() == 2 && found[0] == ball && found[1] == notes->box);
    const Thing zone = play::zone({4, 1.2, 3}, {1, 0.3, 1});
    when::entered("tour", [=](const EnteredEvent& event) {
        check("Entered", event.other == ball && event.block == "zone");
        check("play.zone", event.thing == zone && at(ball).y < 1.5);
    });
    when::left("tour", [=](const LeftEvent& event) {
        check("Left", event.thing == zone && event.other == ball);
    });
    when::touched("tour", [=](const TouchedEvent& event) {
        if (event.thing == ball) {
            check("Touched", !event.other && about(event.point.y, 0) && event.speed > 5);
            hook::remove("Touched", "tour");
        }
    });
    when::switched("tour", [=](const SwitchedEvent& event) {
        check("Switched", event.thing == post && event.block == "blockout");
        check("play.switch", !event.other);
    });
    play::switch_(post);
    const Whole glide = tween::move(post, {-8, 0, 0}, 0.5, "linear");
    const Whole count = tween::start(0, 10, 0.5, "linear");
    const Whole stopped = tween::start(0, 1, 9);
    when::tween_done("tour", [=](const TweenDoneEvent& event) {
        check("TweenDone", event.tween == count || (event.tween == glide && event.thing == post));
    });
    check("tween.stop", tween::stop(stopped) && tween::value(stopped).is_nil());
    wait(0.25, [=] {
        check("physics.velocity", near(physics::velocity(ball), {0, -2.45, 0}, 0.2));
        check("tween.move", near(at(post), {-7, 0, 0}));
        check("tween.start", about(tween::value(count).as<Number>(), 5));
        check("tween.done", !tween::done(count));
    });
    wait(0.75, [=] {
        check("tween.value", tween::value(count).as<Number>() == 10);
        check("tween.done", tween::done(count));
        play::remove(ball);
        play::remove(zone);
        wait({}, [=] {
            check("play.remove", !play::position(ball));
            people();
        });
    });
}

void things() {
    const Thing box = notes->box;
    const Thing post = notes->post;
    check("play.find", at(box).x == 4 && !play::find("Nobody"));
    check("play.nameOf", play::name_of(post) == "Post");
    check("play.blockOf", play::block_of(box) == "crate");
    check("play.position", play::position(post) == Vec{-4, 0, 0});
    check("play.facing", near(play::facing(post), {1, 0, 0}));
    check("terrain.height", about(terrain::height({-24, 0, 0}), 2) && terrain::height(up) == 0);
    const auto [thing, point, normal] = physics::raycast({-4, 5, 0}, -up);
    check("physics.raycast", thing == post && near(point, {-4, 2, 0}) && near(normal, up));
    const auto hits = physics::raycasts(Table::list({Table{{"from", Vec{-4, 5, 0}}},
                                                     Table{{"from", up}, {"direction", up}}}))
                          .as<Table>();
    const auto first = hits[1].as<Table>();
    check("physics.raycasts", first["thing"].as<Thing>() == post &&
                                  about(first["distance"].as<Number>(), 3) && !hits[2].as<bool>());
    check("play.move", play::move(post, {-5, 0, 0}) && at(post) == Vec{-5, 0, 0});
    check("play.turn", play::turn(post, 90) && near(play::facing(post), {0, 0, -1}));
    play::set(post, "place.position", Vec{-6, 0, 0});
    check("play.set", at(post) == Vec{-6, 0, 0});
    check("physics.setVelocity", physics::set_velocity(box, up) && physics::velocity(box) == up);
    check("play.push", play::push(box, up) && physics::velocity(box) == up * 2);
    motions();
}

void show() {
    play::say("Hello");
    check("play.say", seen<Text>("said") == "Hello");
    ui::toast(Line("Toast ") + 2);
    check("ui.toast", seen<Text>("toast") == "Toast 2");
    check("ui.label", ui::label("tip", "A tip") && seen<bool>("row", "A tip"));
    check("ui.meter", ui::meter("Fuel", 0.25, "red") && seen<Number>("row", "Fuel") == 0.25);
    ui::pop_up("Pop", up);
    check("ui.popUp", seen<Vec>("sign", "Pop") == up);
    fx::play("sparkle", up * 2);
    check("fx.play", seen<Vec>("burst", "sparkle") == up * 2);
    const Whole star = sprite::picture("star", up * 3);
    check("sprite.picture", seen<Vec>("sign", "star") == up * 3);
    sprite::words("Words", up * 4);
    check("sprite.words", seen<Vec>("sign", "Words") == up * 4);
    check("sprite.count", sprite::count() == 2);
    check("sprite.move", sprite::move(star, up * 5) && seen<Vec>("sign", "star") == up * 5);
    check("sprite.remove", sprite::remove(star) && !seen<bool>("sign", "star"));
    mood::set_fog(5, 40);
    check("mood.setFog", seen<Vec>("fog") == Vec{5, 40, 0});
    mood::clear_fog();
    check("mood.clearFog", !seen<bool>("fog"));
    camera::fade(0.5);
    check("camera.fade", seen<Number>("fade") == 0.5);
    camera::fade(0);
    check("play.animate",
          play::animate(notes->box, "cheer") && seen<Vec>("clip", "cheer") == at(notes->box));
    const Thing waver = play::find("Waver");
    check("models.play", models::play(waver, "wave") && seen<Vec>("clip", "wave") == at(waver));
    check("models.playing", models::playing(waver) == "wave" && !models::playing(notes->box));

    play::sound("coin");
    check("play.sound", seen<Vec>("noise", "coin") == Vec{1, 1, 0});
    audio::play("ding", {}, 0.5);
    check("audio.play", seen<Vec>("noise", "ding") == Vec{0.5, 1, 0});
    sound::play("click", {}, {}, 0.25, 2);
    check("sound.play", seen<Vec>("noise", "click") == Vec{0.25, 2, 0});
    const Whole loop = sound::loop("whirr", {}, {}, 0.5).value_or(0);
    check("sound.loop", seen<Vec>("loop", "whirr") == Vec{0.5, 1, 0});
    check("sound.stop", sound::stop(loop) && !seen<bool>("loop", "whirr"));
    things();
}

void flow() {
    print({"Printed", 12});
    check("print", seen<bool>("printed", "Printed\t12"));
    require("lib.greeting");
    require("lib.greeting");
    check("require", seen<bool>("printed", "ok print\nThe module has run.\n") &&
                         !seen<bool>("printed", "run.\nThe module"));
    hook::add("Double", "tour", [](Number number) { return number * 2; });
    check("hook.Add", hook::run("Double", {4}).as<Whole>() == 8);
    check("hook.Run", hook::run("Double", {1.5}).as<Whole>() == 3 && hook::run("Nothing").is_nil());
    hook::remove("Double", "tour");
    check("hook.Remove", hook::run("Double", {4}).is_nil());
    store::save("name", "Bo");
    check("store.save", store::load("name").as<Text>() == "Bo");
    store::remove("name");
    check("store.remove", store::load("name").is_nil());
    check("store.load", store::load("name", 7).as<Whole>() == 7);

    timer::simple(0.25, [] { notes->fired = kke::time(); });
    timer::create("beat", 0.1, 3, [] { ++notes->beats; });
    timer::create("never", 0.1, 0, [] { notes->beats = 100; });
    check("timer.Exists", timer::exists("never") && !timer::exists("other"));
    timer::remove("never");
    when::think("tour", [](Number dt) { notes->thought += dt; });
    when::tick("tour", [](Number dt, Whole tick) { notes->ticked = tick * dt; });
    wait(0.5, [began = kke::time(), played = game::time()] {
        check("wait", about(kke::time() - began, 0.5));
        check("kke.time", about(notes->fired - began, 0.25));
        check("game.time", about(game::time() - played, 0.5));
        check("timer.Simple", about(notes->fired - began, 0.25));
        check("timer.Create", notes->beats == 3);
        check("timer.Remove", notes->beats < 100 && !timer::exists("never"));
        check("Think", about(notes->thought, 0.5));
        check("Tick", about(notes->ticked, kke::time() - kke::dt()));
        show();
    });
}

void sums() {
    check("Vec", vec(1, 2) == Vec{1, 2, 0});
    check("math.approach", math::approach(1, 5, 1.5) == 2.5);
    check("math.approachAngle", about(math::approach_angle(175, -170, 10), -175));
    check("math.deadZone", about(math::dead_zone(-0.6, 0.2), -0.5));
    check("math.roundDeadZone", near(math::round_dead_zone({0, 0, 0.6}, 0.2), {0, 0, 0.5}));
    check("math.clamp", math::clamp(7, 1, 3) == 3);
    check("math.lerp", math::lerp(2, 10, 0.25) == 4);
    check("math.yaw", about(math::yaw({1, 0, 0}), 90));
    check("math.direction", near(math::direction(180), {0, 0, -1}));
    check("tween.ease", about(tween::ease("inQuad", 0.5), 0.25));
    check("kke.dt", about(kke::dt() * 60, 1));
    Number rolls;
    Number fractions;
    for (int count = 0; count < 200; ++count) {
        rolls += math::random(3, 4);
        fractions += play::random(10, 12);
    }
    check("math.random", rolls > 670 && rolls < 730);
    check("play.random", fractions > 2160 && fractions < 2240 && fractions != 2200);
    flow();
}

void go_on(Number visit) {
    if (visit == 1) {
        sums();
    } else if (visit == 2) {
        check("store.add", store::load("visits").as<Whole>() == 2);
        check("scene.current", scene::current() == "first");
        check("game.restart", play::score() == 0 && at(notes->post) == Vec{-4, 0, 0});
        check("game.lose", game::lose("Oh dear") && game::state() == "lost");
    } else if (visit == 3) {
        check("scene.next", scene::current() == "second");
        scene::load("third");
    } else {
        check("scene.load", scene::current() == "third" && !scene::next());
        print({"The tour is over."});
    }
}

} // namespace

void begin_tour() {
    *notes = {.box = play::find("Box"), .post = play::find("Post")};
    when::init("tour", [] {
        check("Init", !notes->has_heard_init);
        notes->has_heard_init = true;
    });
    when::placed("tour", [](const PlacedEvent& event) {
        if (event.thing == notes->box) {
            check("Placed", event.point == Vec{4, 0, 0} && event.block == "crate");
        }
    });
    when::began("tour", [] { check("Began", notes->has_heard_init); });
    when::won("tour", [](const WonEvent& event) {
        check("Won", event.words == "Well done");
        game::restart();
    });
    when::lost("tour", [](const LostEvent& event) {
        check("Lost", event.words == "Oh dear");
        scene::next();
    });
    wait(0.1, [visit = store::add("visits")] { go_on(visit); });
}
