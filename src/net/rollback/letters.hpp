// What peers say to each other. Each match has a number, since a quick letter may outlive its own.
#pragma once

#include "net/rollback/guesswork.hpp"
#include "net/rollback/opening.hpp"
#include "wire/link.hpp"

namespace romp::net::rollback {

namespace letter {

/// The first that a host sends, which tells a joiner what kind of game this is.
struct Invite {
    void fields(this auto& /*self*/, auto&& /*field*/) {}
};

struct Hello {
    std::string name;

    void fields(this auto& self, auto&& field) { field("name", self.name); }
};

struct Begin {
    std::uint32_t match = 0;
    PlayerId you = PlayerId::none;
    std::vector<PlayerId> peers;
    Opening opening;
    Hashes hashes;
    /// Goes up when the host opens another level.
    std::uint32_t openings = 0;

    void fields(this auto& self, auto&& field) {
        field("match", self.match);
        field("you", self.you);
        field("peers", self.peers);
        field("opening", self.opening);
        field("hashes", self.hashes);
        field("openings", self.openings);
    }
};

struct Inputs {
    /// One peer's, for ticks in a row.
    struct Run {
        PlayerId peer = PlayerId::none;
        Tick first = 0;
        PooledList<Bytes> inputs;

        void fields(this auto& self, auto&& field) {
            field("peer", self.peer);
            field("first", self.first);
            field("inputs", self.inputs);
        }
    };

    std::uint32_t match = 0;
    Tick now = 0;
    /// How far the sender's clock was past the receiver's, when it last heard that.
    std::int16_t lead = 0;
    PooledList<std::pair<PlayerId, Tick>> known_until;
    PooledList<Run> runs;

    void fields(this auto& self, auto&& field) {
        field("match", self.match);
        field("now", self.now);
        field("lead", self.lead);
        field("known_until", self.known_until);
        field("runs", self.runs);
    }
};

struct Check {
    std::uint32_t match = 0;
    Tick tick = 0;
    Hashes hashes;

    void fields(this auto& self, auto&& field) {
        field("match", self.match);
        field("tick", self.tick);
        field("hashes", self.hashes);
    }
};

/// The host sends an empty one for a check that differs, and the guest fills it in.
struct Trail {
    std::uint32_t match = 0;
    Tick check = 0;
    std::vector<Hashes> hashes;

    void fields(this auto& self, auto&& field) {
        field("match", self.match);
        field("check", self.check);
        field("hashes", self.hashes);
    }
};

} // namespace letter

using Letter = std::variant<letter::Invite, letter::Hello, letter::Begin, letter::Inputs,
                            letter::Check, letter::Trail>;

void post(wire::Link& link, wire::Lane lane, const Letter& letter);
/// Whether it is marked as one, and so isn't meant for a server or its client.
bool is_a_letter(std::span<const std::byte> bytes);
/// Takes any bytes, and throws `Failure` unless they are a letter.
Letter read_letter(std::span<const std::byte> bytes);

} // namespace romp::net::rollback
