// A cutscene is keys along a line of time. This reads one from its Lua, writes it back, and says
// what the camera does at any moment, for the game and the editor alike.
#pragma once

#include "base/math.hpp"
#include "game/round/easing.hpp"
#include "script/vm/datum.hpp"

namespace romp {

struct Shot {
    static constexpr Vec2 fov_range{10, 120};

    Vec3 eye{0, 3, 8};
    Vec3 target{};
    float fov = 45; ///< In degrees.

    bool operator==(const Shot&) const = default;

    void fields(this auto& self, auto&& field) {
        field("eye", self.eye);
        field("target", self.target);
        field("fov", self.fov);
    }
};

Shot blend(const Shot& from, const Shot& to, float amount);

struct CutsceneKey {
    enum class Kind : std::uint8_t { shot, words, event, slow, prompt };
    static constexpr std::array<std::string_view, 5> kind_names{"shot", "words", "event", "slow",
                                                                "prompt"};
    static constexpr std::size_t longest_text = 300;

    Kind kind = Kind::shot;
    float at = 0;
    /// How long it lasts, or for a shot, how long it takes to blend in. With none, that is a cut.
    float seconds = 0;
    Shot shot;
    Easing easing = Easing::smooth;
    std::string text; ///< The words, or the name of an event or a prompt.
    float speed = 1;
    std::string action; ///< That answers a prompt. With none, any of the built-in ones does.

    bool covers(float time) const { return time >= at && time < at + seconds; }
    bool operator==(const CutsceneKey&) const = default;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("at", self.at);
        field("seconds", self.seconds);
        field("shot", self.shot);
        field("easing", self.easing);
        field("text", self.text);
        field("speed", self.speed);
        field("action", self.action);
    }
};

struct Cutscene {
    static constexpr float longest = 600;
    static constexpr std::size_t most_keys = 200;
    static constexpr Vec2 speed_range{0.05f, 2};
    /// A level's script whose name starts so holds one that the editor wrote.
    static constexpr std::string_view folder = "cutscenes/";

    std::string name;
    float seconds = 5;
    std::vector<CutsceneKey> keys; ///< In order of time.

    /// From what `cutscene.define` was given. Throws `Failure`.
    static Cutscene from(const Datum& table);
    /// A script that defines it.
    std::string as_lua() const;

    /// `start` is where the camera was before the first shot.
    Shot shot_at(float time, const Shot& start) const;
    /// The last of that kind to cover the moment, or null.
    const CutsceneKey* key_at(CutsceneKey::Kind kind, float time) const;

    bool operator==(const Cutscene&) const = default;

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("seconds", self.seconds);
        field("keys", self.keys);
    }
};

} // namespace romp
