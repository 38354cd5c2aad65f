// What a server keeps for each player on another machine. It outlasts their link, so that they can
// come back to their seat.
#pragma once

#include "net/feed.hpp"
#include "net/wish_stream.hpp"

namespace romp::net {

struct Guest {
    /// All that starts again with each link.
    struct Session {
        /// A reliable message, which waits until the level has been saved that many times.
        struct Letter {
            std::shared_ptr<const Bytes> bytes;
            std::uint64_t saves = 0;
        };

        std::unique_ptr<wire::Link> link;
        WishQueue wishes;
        Feed feed;
        PooledQueue<Letter> outbox;
        bool is_welcomed = false;
        bool is_owed_a_receipt = false;
        std::optional<ScriptKey> watching;
        /// Bytes that snapshots may still use. Bulletins can run it into debt.
        double credit = 0;
    };

    PlayerId player = PlayerId::none; ///< None until the next tick seats them.
    std::uint64_t token = 0;
    Badge badge;
    /// Nothing while they are away.
    std::optional<Session> session;
    Frame away_since = 0;
    /// The newest last. Edits that use the one before may still be on their way.
    std::array<Allotment, 2> allotments;
    wire::Allowance chat_allowance{{.a_second = 1, .burst = 6}};
    /// For wishes that each take the whole world apart.
    wire::Allowance upheaval_allowance{{.a_second = 1, .burst = 4}};
    wire::Allowance notice_allowance{{.a_second = 0.3, .burst = 1}};
    wire::Allowance ids_allowance{{.a_second = 0.5, .burst = 4}};
};

} // namespace romp::net
