// The parts of a world that a guest needs in order to draw it and hear it. Each is a run of bytes
// under a key, so one rule finds what has changed and one packs it against what was sent before.
#pragma once

#include "game/world.hpp"

namespace romp {

struct FactKey {
    /// In the order in which a mirror takes them.
    enum class Kind : std::uint8_t {
        files,
        settings,
        thing,
        poise, ///< A creature's feet and stance, as it came to rest.
        joints,
        player,
        pointing,
        scripts,
        activity,
        actions,
        sea,
        liquids,
        drops,
        system, ///< One of `shared_systems`, whole.
    };

    Kind kind = Kind::files;
    std::uint32_t id = 0;

    auto operator<=>(const FactKey&) const = default;
    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("id", self.id);
    }
};

/// No bytes mean that it is no more.
using Facts = Table<FactKey, Bytes>;

/// Brings `known` up to date. A poise is only ever news, and isn't kept.
void file_facts(Facts& known, const Facts& news);

/// A system whose state names no bodies, and so means the same in a mirror.
struct SharedSystem {
    std::string_view name;
    int frames = 3; ///< Between looks at it.
};

inline constexpr auto shared_systems = std::to_array<SharedSystem>({{"sky"},
                                                                    {"acoustics"},
                                                                    {"show"},
                                                                    {"panels"},
                                                                    {"interface"},
                                                                    {"theatre"},
                                                                    {"rules", 6},
                                                                    {"wilderness", 6},
                                                                    {"panic", 12},
                                                                    {"heat", 30},
                                                                    {"stuffs", 30}});

System& shared_system(const Systems& systems, std::size_t index);

struct PlayerFact {
    Badge badge;
    Editor::Steps steps;
    /// Without all that changes with every step.
    AvatarState avatar;
    std::optional<SwingInProgress> swing;
    std::optional<Viewpoint::Following> following;
    ThingId held = ThingId::none;
    bool wants_stick = false;

    static PlayerFact of(const World& world, const Player& player);
    void fields(this auto& self, auto&& field) {
        field("badge", self.badge);
        field("steps", self.steps);
        field("avatar", self.avatar);
        field("swing", self.swing);
        field("following", self.following);
        field("held", self.held);
        field("wants_stick", self.wants_stick);
    }
};

using ScriptsFact = std::pair<double, Table<ScriptKey, std::vector<Error>>>;
using ActivityFact = std::pair<ScriptKey, Activity>;
using PoiseFact = std::pair<Stride, Stance>;

/// It has no body. One that is broken has no shape either, since that follows from its cut.
Thing fact_of(Thing thing);
/// Whether `fact_of` leaves out its shape.
bool is_shaped_by_its_cut(const Thing& thing);

template <class T>
Bytes bytes_of_fact(const T& value) {
    SnapshotWriter out;
    out.write(value);
    return std::move(out).bytes();
}

/// Throws `Failure` for bytes that aren't one.
template <class T>
T read_fact(std::span<const std::byte> bytes) {
    constexpr std::size_t most_items = 1'000'000;
    return SnapshotReader(bytes, most_items).read<T>();
}

} // namespace romp
