// Answers tests/game/native/native_test.cpp, which calls it through `hook.Run`.
#include <romp/romp.hpp>

using namespace romp;

namespace {

/// It has padding.
struct Tally {
    bool seen = false;
    Whole ticks = 0;
};

constexpr State<Tally> tally{"tally"};
constexpr Component<Tally> ages{"age"};

static_assert(Line("a") + -12 + " " + 0.5 + " " + 2.0 + " " + -1.256 == "a-12 0.5 2 -1.26");

void count() {
    tally->ticks += 1;
    ages.each([](Thing /*thing*/, Tally& age) { age.ticks += 1; });
}

Line use_every_type() {
    const Thing crate = play::spawn("crate", Vec{1, 0, 2}, 90);
    const Joint rope = play::rope(crate, {1, 1, 2}, {}, {4, 0, 2});
    const auto [met, point, normal] = physics::raycast({1, 5, 2}, {0, -1, 0});
    store::save("bag", Table{{"coins", 3}, {"keys", Table::list({"red", "blue"})}});
    const auto bag = store::load("bag").as<Table>();
    Line nearby;
    for (const Thing each : play::nearby({}, 10)) {
        nearby = nearby + play::block_of(each).value_or("?");
    }
    play::add_score(3);
    print({"score", play::score()});
    return nearby + " " + (met == crate) + (play::joint_of(crate) == rope) +
           play::is_person(crate) + " " + normal.value_or(Vec{}).y + " " +
           bag["coins"].as<Whole>() + " " + bag["keys"].as<Table>()[2].as<Text>() + " " +
           bag.keys().size() + " " + play::position(Thing{99}).has_value();
}

void say_later(Whole first) {
    wait(0.5, [first] {
        play::say(first);
        wait(0.5, [first] { play::say(first + 1); });
    });
}

/// As copying a struct may, it puts noise in the padding.
void scribble(Whole noise) {
    const std::array<Whole, 2> bytes{noise << 8, 7};
    __builtin_memcpy(static_cast<void*>(&*tally), bytes.data(), sizeof bytes);
}

} // namespace

void romp::start() {
    when::think("count", count);
    when::clicked("tell", [](const ClickedEvent& event) {
        timer::simple(0.1, [event] { play::say(event.block + " at " + event.point.x); });
    });
    hook::add("Types", "probe", use_every_type);
    hook::add("Later", "probe", say_later);
    hook::add("Scribble", "probe", scribble);
    hook::add("Ticks", "probe", [] { return tally->ticks; });
    hook::add("Mark", "probe", [](Thing thing) { ages.of(thing).seen = true; });
    hook::add("Age", "probe", [](Thing thing) {
        return ages.find(thing) != nullptr ? Value(ages.of(thing).ticks) : Value("none");
    });
    hook::add("Apply", "probe", [](const Function& function, Vec vector) {
        return function(vector * 2).as<Number>() + 1;
    });
    hook::add("Mistake", "probe", [] {
        play::say(__LINE__ + 1);
        play::paint(play::spawn("crate"), "plaid");
        play::say("went on");
    });
    hook::add("Hoard", "probe", [] {
        for (int index = 0; index < 5000; ++index) {
            timer::simple(100, count);
        }
    });
}
