// The messages between a server and its clients. Each starts with a byte that says what it is.
#pragma once

#include "game/sharing/prediction.hpp"
#include "wire/link.hpp"

namespace romp::net {

/// Differs between builds that would misread each other.
std::uint64_t dialect();

/// Snapshots and bulletins go out this often.
inline constexpr Frame frames_between_snapshots = 3;

enum class Tag : std::uint8_t {
    // From a client.
    hello = 1,
    wishes,
    want_ids,
    watch,
    // From the server.
    welcome,
    bulletin,
    receipt,
    ids,
    snapshot,
    notice,
};

struct Hello {
    static constexpr Tag tag = Tag::hello;

    std::string name;
    /// The client's own secret, by which it is known when it comes back.
    std::uint64_t token = 0;

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("token", self.token);
    }
};

struct WantIds {
    static constexpr Tag tag = Tag::want_ids;

    void fields(this auto& /*self*/, auto&& /*field*/) {}
};

/// The script that is open in Look inside.
struct Watch {
    static constexpr Tag tag = Tag::watch;

    std::optional<ScriptKey> key;

    void fields(this auto& self, auto&& field) { field("key", self.key); }
};

/// A whole bulletin follows it.
struct Welcome {
    static constexpr Tag tag = Tag::welcome;

    PlayerId player = PlayerId::none;

    void fields(this auto& self, auto&& field) { field("player", self.player); }
};

/// The bulletins so far show what came of the wishes up to this one, and the level has been saved.
struct Receipt {
    static constexpr Tag tag = Tag::receipt;

    Frame frame = 0;
    WishNumber wish = 0;

    void fields(this auto& self, auto&& field) {
        field("frame", self.frame);
        field("wish", self.wish);
    }
};

/// For that player alone.
struct Notice {
    static constexpr Tag tag = Tag::notice;

    std::string sentence;

    void fields(this auto& self, auto&& field) { field("sentence", self.sentence); }
};

struct Ids {
    static constexpr Tag tag = Tag::ids;

    Allotment ids;

    void fields(this auto& self, auto&& field) { field("ids", self.ids); }
};

/// Which packets of snapshots have come: the newest, and a bit for each of the 64 before it.
struct Acks {
    std::uint32_t newest = 0;
    std::uint64_t earlier = 0;

    void add(std::uint32_t serial);
    bool has(std::uint32_t serial) const;
    void fields(this auto& self, auto&& field) {
        field("newest", self.newest);
        field("earlier", self.earlier);
    }
};

/// What starts each packet of a snapshot. Motions follow it, packed in bits.
struct SnapshotHead {
    static constexpr Tag tag = Tag::snapshot;

    /// A `Bump`, as far as it can be seen and heard.
    struct Knock {
        std::pair<ThingId, ThingId> things{};
        Vec3 point{};
        float speed = 0;

        void fields(this auto& self, auto&& field) {
            field("things", self.things);
            field("point", self.point);
            field("speed", self.speed);
        }
    };

    std::uint32_t serial = 0;
    Frame frame = 0;
    /// The server has all the wishes up to the one, and has obeyed those up to the other.
    WishNumber received = 0;
    WishNumber obeyed = 0;
    // Only a snapshot's first packet has these.
    std::optional<Whereabouts> whereabouts;
    PooledList<Knock> knocks;

    void fields(this auto& self, auto&& field) {
        field("serial", self.serial);
        field("frame", self.frame);
        field("received", self.received);
        field("obeyed", self.obeyed);
        field("whereabouts", self.whereabouts);
        field("knocks", self.knocks);
    }
};

template <class Message>
Bytes encoded(const Message& message) {
    SnapshotWriter out;
    out.write(Message::tag);
    out.write(message);
    return std::move(out).bytes();
}

/// Whether a builder has used so many of these that they need more.
bool is_running_out(const Allotment& left);
/// Ids that are past both the world's own and the `last` that were given out.
Allotment next_allotment(const World& world, const Allotment& last);
inline constexpr std::uint32_t allotted_ids = 4096;

} // namespace romp::net
