// A little of each part of the headers. What it says is what the test expects.
#include <romp/romp.hpp>

using namespace romp;

namespace {

struct Tally {
    int thinks = 0;
};
struct Bruise {
    int falls = 0;
};
constexpr State<Tally> tally{"tally"};
constexpr Component<Bruise> bruises{"bruise"};

} // namespace

void romp::start() {
    const Thing person = play::spawn("person", Vec{0, 0, 0});
    when::think("count", [](Number /*dt*/) { ++tally->thinks; });
    when::fell_over("bruise", [](const FellOverEvent& event) {
        play::say(Line("falls ") + ++bruises.of(event.thing).falls);
    });
    liquid::define(Table{{"id", "slime"}, {"like", "honey"}});
    store::save("list", Table::list({1, 2}));
    store::save("half", Number(0.5));
    wait(0.1, [person] { play::ragdoll(person, Vec{0, 2, 0}); });
    wait(0.5, [person] {
        const auto [thing, point, normal] = physics::raycast({9, 5, 9}, {0, -1, 0});
        play::say(!thing && play::is_down(person) && tally->thinks > 10);
        play::say(Line("whole ") + (store::load("half").as<Number>() * 2 == 1 ? 1 : 0));
    });
}
