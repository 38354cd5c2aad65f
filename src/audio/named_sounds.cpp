#include "audio/named_sounds.hpp"

namespace romp {

Sound sound_named(std::string_view name, Vec3 point) {
    using enum Cue;
    constexpr auto cues = std::to_array<std::pair<std::string_view, Cue>>({
        {"bonk", bonk},       {"whoosh", whoosh},   {"pop", pop},         {"cheer", cheer},
        {"boing", boing},     {"spring", spring},   {"click", click},     {"coin", coin},
        {"fanfare", fanfare}, {"burst", burst},     {"fizz", fizz},       {"boom", boom},
        {"creak", creak},     {"whirr", whirr},     {"splat", splat},     {"bark", bark},
        {"baa", baa},         {"moo", moo},         {"oink", oink},       {"neigh", neigh},
        {"cluck", cluck},     {"chitter", chitter}, {"squeak", squeak},   {"whistle", whistle},
        {"crack", crack},     {"crumble", crumble}, {"shatter", shatter}, {"smash", smash},
        {"clang", clang},     {"bang", bang},       {"ignite", ignite},   {"crackle", crackle},
        {"sizzle", sizzle},   {"sigh", sigh},       {"ding", ding},       {"splash", splash},
        {"glug", glug},       {"putt", putt},       {"bell", bell},       {"knock", knock},
        {"clap", clap},       {"snap", snap},       {"buzz", buzz},
    });

    Sound sound{.position = point, .speed = 6};
    for (const auto& [known, cue] : cues) {
        sound.cue = known == name ? cue : sound.cue;
    }
    if (const auto* found = std::ranges::find(substance_names, name);
        found != substance_names.end()) {
        sound.substance = static_cast<Substance>(found - substance_names.begin());
    }
    return sound;
}

} // namespace romp
