// Tells the tour what is seen and heard, which no operation can. It answers `hook.Run("Seen", what,
// name)`, with false for what isn't there.
#include "play/world.hpp"

using namespace romp;

// Only the tour in C++ has this.
[[gnu::weak]] void begin_tour();

namespace {

template <class List>
Value answer(const List& list, const auto& is_it, const auto& read) {
    const auto found = std::ranges::find_if(list, is_it);
    return found != list.end() ? Value(read(*found)) : Value(false);
}

Value seen(Text what, Text name) {
    const console::Sight& sight = console::game::sight();
    const console::Name hash = console::name_of(name);
    if (what == "said" || what == "toast") {
        return what == "said" ? sight.hud.said : sight.hud.toast;
    }
    if (what == "row") {
        return answer(
            sight.hud.rows, [&](const auto& row) { return row.text == name; },
            [](const auto& row) { return row.amount; });
    }
    if (what == "noise") {
        return answer(
            console::game::noises(), [&](const auto& noise) { return noise.sound == hash; },
            [](const auto& noise) { return Vec{noise.left, noise.pitch}; });
    }
    if (what == "loop") {
        return answer(
            console::world().show.loops(), [&](const auto& loop) { return loop.sound == hash; },
            [](const auto& loop) { return Vec{loop.volume, loop.pitch}; });
    }
    if (what == "burst") {
        return answer(
            sight.bursts, [&](const auto& burst) { return burst.effect == hash; },
            [](const auto& burst) { return burst.position; });
    }
    if (what == "sign") {
        return answer(
            sight.signs,
            [&](const auto& sign) { return sign.picture == hash || *sign.words == name; },
            [](const auto& sign) { return sign.position; });
    }
    if (what == "clip") {
        return answer(
            sight.figures, [&](const auto& figure) { return figure.clip == hash; },
            [](const auto& figure) { return figure.position; });
    }
    if (what == "fog") {
        return sight.fog.is_set ? Value(Vec{sight.fog.near, sight.fog.far}) : Value(false);
    }
    if (what == "fade") {
        return sight.fade;
    }
    return what == "printed" && console::game::printed().find(name) != Text::npos;
}

} // namespace

void romp::start() {
    hook::add("Seen", "witness", seen);
    if (begin_tour != nullptr) {
        begin_tour();
    }
}
