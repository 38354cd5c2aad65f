// A link's rules once it has keys: sealing, the limits, pulses and a simulated bad line. It reads
// and writes streams and datagrams, and knows nothing of sockets.
#pragma once

#include "wire/cipher.hpp"
#include "wire/hold_up.hpp"
#include "wire/limits.hpp"
#include "wire/records.hpp"
#include "wire/vitals.hpp"

#include <functional>

namespace romp::wire {

/// What a station's links have in common.
struct Conditions {
    Limits limits;
    BadLine line;
    double now = 0;
    /// The same seconds, less those that this program was stalled for: they aren't the others'
    /// fault.
    double awake = 0;
};

/// The last byte of whatever is sealed.
enum class Content : std::uint8_t {
    part,  ///< Of a reliable message, and more follows.
    whole, ///< A reliable message, or its last part.
    quick,
    pulse,
    farewell,
};

class Channel {
public:
    static constexpr std::size_t biggest_part = 16 << 10;
    static constexpr std::size_t datagram_header_size = 16; ///< The cipher's name, and a count.
    static constexpr std::size_t biggest_datagram =
        datagram_header_size + biggest_quick_message + sizeof(Content) + Cipher::tag_size;

    using DatagramSink = std::function<void(View)>;

    Channel(Role role, const Cipher& cipher, const Conditions& conditions, Stream& out,
            DatagramSink send_datagram);

    void send(Lane lane, View message);
    std::optional<Message> receive();
    /// The farewell follows the reliable messages that are waiting.
    void close(Ending ending);
    /// The stream has ended. Unless a farewell came first, that is a loss.
    void lose();

    /// Takes whole records from `in`, as fast as the limits let it. False if they held one back.
    bool take_records(Stream& in);
    /// True if it is genuine and the newest so far, and so tells where the other end is.
    bool take_datagram(View datagram);
    /// Does what is due: pulses, what a bad line held up, and giving up on the other end.
    void advance();
    /// Seals waiting messages into the stream, until that holds enough to be going on with.
    void fill_stream();
    /// Call with what the stream has carried, either way.
    void count_stream(std::size_t sent, std::size_t received);

    std::uint64_t name() const { return cipher_.name(); }
    const std::optional<Ending>& ending() const { return ending_; }
    Traffic traffic() const;

private:
    static constexpr std::size_t longest_farewell = 255;
    static constexpr std::size_t udp_header_size = 28;

    // A frame is a `Message` whose last byte is its `Content`.
    void post(Lane lane, View body, Content content);
    void dispatch(Message frame);
    void seal_datagram(View frame);
    void seal_record(View frame);
    void send_pulses();
    void release_held(double until);

    bool has_room() const;
    void take_record(Bytes frame);
    /// False if the bad line loses it.
    bool arrive(Message frame);
    void obey(Message frame);
    /// With nothing more sent but the farewell.
    void abandon(Ending own, Ending theirs);

    Role role_;
    Cipher cipher_;
    const Conditions& conditions_;
    Stream& out_;
    DatagramSink send_datagram_;

    std::uint64_t records_sent_ = 1;
    std::uint64_t datagrams_sent_ = 0;
    HoldUp going_{random_number()};
    PooledQueue<Bytes> backlog_;
    std::size_t sealed_of_first_ = 0;
    std::size_t backlog_bytes_ = 0;
    std::size_t biggest_in_backlog_ = 0; ///< Since it was last empty.
    Bytes scratch_;

    std::uint64_t records_taken_ = 1;
    ReplayWindow window_;
    Allowance reliable_messages_;
    Allowance reliable_bytes_;
    Allowance quick_messages_;
    Bytes unfinished_;
    HoldUp coming_{random_number()};
    PooledQueue<Message> unread_;
    std::size_t unread_bytes_ = 0;

    // These are in seconds awake.
    double heard_at_;
    double moved_at_;
    std::optional<double> datagram_came_at_;
    double next_quick_pulse_ = 0;
    double next_reliable_pulse_ = 0;
    bool said_it_hears_ = false;

    Vitals vitals_;
    Traffic traffic_;
    std::optional<Ending> ending_;
};

} // namespace romp::wire
