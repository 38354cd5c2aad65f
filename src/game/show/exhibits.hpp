// What can be put on show in the world: seen, and never touched.
#pragma once

#include "assets/mark_kind.hpp"
#include "assets/sprite_picture.hpp"
#include "base/table.hpp"
#include "world/joint.hpp"

namespace romp {

enum class RunId : std::uint32_t;

/// Of an emitter, a mark or a sprite. It counts up from 1 and is never given to another.
enum class ShowId : std::uint32_t { none = 0 };

/// What all three have.
struct Exhibit {
    JointEnd place; ///< It goes with that thing, and is taken away with it.
    float size = 1;
    std::optional<Vec3> colour;
    Tick born = 0;
    RunId owner{};

    bool operator==(const Exhibit&) const = default;

    void fields(this auto& self, auto&& field) {
        field("place", self.place);
        field("size", self.size);
        field("colour", self.colour);
        field("born", self.born);
        field("owner", self.owner);
    }
};

/// Gives off an effect until it is stopped.
struct Emitter {
    Exhibit exhibit;
    std::string effect;
    bool all_over = false; ///< From the whole of its thing, and not from one place.

    void fields(this auto& self, auto&& field) {
        field("exhibit", self.exhibit);
        field("effect", self.effect);
        field("all_over", self.all_over);
    }
};

/// It faces along the Y axis of its place, and its size is in metres across.
struct Mark {
    using Kind = MarkKind;

    Exhibit exhibit;
    Kind kind = Kind::scorch;

    bool operator==(const Mark&) const = default;

    void fields(this auto& self, auto&& field) {
        field("exhibit", self.exhibit);
        field("kind", self.kind);
    }
};

/// A picture or a line of words that faces the camera. Its size is its height in metres.
struct Sprite {
    Exhibit exhibit;
    std::optional<SpritePicture> picture; ///< With none, it shows its words.
    std::string words;
    Vec3 offset{}; ///< From its place. It doesn't turn as the thing does.

    bool operator==(const Sprite&) const = default;

    void fields(this auto& self, auto&& field) {
        field("exhibit", self.exhibit);
        field("picture", self.picture);
        field("words", self.words);
        field("offset", self.offset);
    }
};

using MarkSet = Table<ShowId, Mark>;
using SpriteSet = Table<ShowId, Sprite>;

} // namespace romp
