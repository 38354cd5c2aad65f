// Who is playing: their number, name and colour, what they may do, and what they are pointing at.
#pragma once

#include "base/ids.hpp"
#include "base/math.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace romp {

/// Counts from 1. Someone who joins gets the lowest that is free.
enum class PlayerId : std::uint8_t { none = 0, first = 1 };

inline constexpr int most_players = 64;

constexpr bool is_a_player(PlayerId id) {
    return id != PlayerId::none && std::to_underlying(id) <= most_players;
}

/// As linear light. They come round again after eight.
Vec3 colour_of(PlayerId id);

/// Each includes those before it.
enum class Right : std::uint8_t {
    watch,  ///< Look about, point and chat.
    play,   ///< Walk, grab and use tools. None of it is saved.
    build,  ///< Change the level.
    script, ///< Change its graphs and its Lua.
};

inline constexpr auto right_names =
    std::to_array<std::string_view>({"watch", "play", "build", "script"});

struct Badge {
    static constexpr std::size_t longest_name = 32;

    std::string name;
    Right right = Right::script;
    /// Their pad is unplugged or their line is down. They keep their place, and do nothing.
    bool away = false;

    bool operator==(const Badge&) const = default;
    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("right", self.right);
        field("away", self.away);
    }
};

/// What the others are shown of a player's pointer.
struct Pointing {
    static constexpr std::size_t most_selected = 64;

    std::optional<Vec3> at;
    bool building = false;
    std::vector<ThingId> selection;

    bool operator==(const Pointing&) const = default;
    void fields(this auto& self, auto&& field) {
        field("at", self.at);
        field("building", self.building);
        field("selection", self.selection);
    }
};

/// Ids that are kept for one builder, so that what two of them make at once can't clash.
struct Allotment {
    /// From `first`, up to but not including `end`.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t end = 0;

        bool holds(std::uint32_t id) const { return id >= first && id < end; }
        std::uint32_t size() const { return end > first ? end - first : 0; }
        bool operator==(const Range&) const = default;
        void fields(this auto& self, auto&& field) {
            field("first", self.first);
            field("end", self.end);
        }
    };

    Range things;
    Range joints;

    bool operator==(const Allotment&) const = default;
    void fields(this auto& self, auto&& field) {
        field("things", self.things);
        field("joints", self.joints);
    }
};

/// A name or a line of chat as others may be shown it: UTF-8 on one line, with no control
/// characters and no spaces at its ends.
std::string plain_line(std::string_view text, std::size_t longest);

} // namespace romp
