// A few operations and events of every shape, so that tests of graphs don't move with the game's.
#pragma once

#include "script/api.hpp"

namespace romp::test {

inline const Api& small_api() {
    using enum ValueType;
    constexpr auto value = Operation::Kind::value;
    const Pin it{.name = "thing", .type = thing};
    const Pin pos{.name = "pos", .sample = "Vec(0, 0, 0)", .type = vector};
    const Pin push{.name = "push", .type = vector, .optional = true};
    const Pin points{.name = "points", .sample = "1", .type = number, .optional = true};
    const Pin block{.name = "block", .sample = "\"crate\"", .names_a_block = true, .type = text};
    static const Api api{
        {{"play.spawn", "bring out", "", {block, pos}, {it}},
         {"play.ragdoll", "knock over", "", {it, push}, {{.name = "fell", .type = flag}}},
         {"play.addScore", "add a point", "", {points}, {{.name = "score", .type = number}}},
         {"play.say", "say", "", {{.name = "text", .sample = "\"Hello!\""}}},
         {"play.score", "the score", "", {}, {{.name = "score", .type = number}}, value},
         {"play.position", "where is", "", {it}, {pos}, value},
         {"play.nearby", "things near", "", {pos}, {{.name = "things", .type = things}}, value},
         {"play.raycast", "first in line", "", {pos}, {it, pos}, value}},
        {{"Hit", "when something is hit", "", {{.name = "target", .type = thing}, push}},
         {"Think", "all the time", "", {{.name = "dt", .type = number}}, true}}};
    return api;
}

inline const Api& api = small_api();

} // namespace romp::test
