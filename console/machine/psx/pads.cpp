// Reads the pads after each vblank. A byte takes 1,088 cycles on the wire, so the processor isn't
// kept waiting: root counter 0 interrupts it when the next is due.
//
// A multitap is spoken to one slot at a time, so a pad behind one is like any other. The first
// player has the first port. The others have the rest of a multitap there, or else the second port.
#include "machine/psx/ports.hpp"
#include "machine/teletype.hpp"

namespace romp::console::machine {
namespace {

/// In cycles.
constexpr struct {
    std::uint16_t after_selecting = 700; ///< The first analogue pads need about 500.
    std::uint16_t for_a_byte = 1700;
    /// A pad has 100 µs to ask for more, and a multitap is slower.
    std::uint16_t between_glances = 1400;
    int glances = 3;
} pad_timing;

constexpr std::uint32_t pad_data = 0x1040;
constexpr std::uint32_t pad_status = 0x1044;
constexpr std::uint32_t pad_control = 0x104a;
constexpr std::uint32_t pad_timer_count = 0x1100;

/// A DualShock wakes up digital, and takes three requests to lock into analogue.
enum Request : std::uint8_t { read, begin_setup, set_analogue, end_setup };
constexpr std::array<std::array<std::uint8_t, 5>, 4> requests{
    {{0, 0x42, 0, 0, 0}, {0, 0x43, 0, 1, 0}, {0, 0x44, 0, 1, 3}, {0, 0x43, 0, 0, 0}}};

struct Seat {
    bool is_taken;
    bool is_on_second_port;
    bool has_been_set_up;
    Request request;
};

class PadReader {
public:
    void begin_round() {
        if (player_ < 0) {
            // Just one empty seat is tried in each round.
            tried_ = (tried_ + 1) % 3;
            call_next();
        }
    }

    void step() {
        if (player_ < 0) {
            return;
        }
        if (sent_ == 0) {
            select();
            return;
        }
        if (sent_ > 0 && !take_reply()) {
            return;
        }
        sent_ = sent_ < 0 ? 0 : sent_;
        const Seat& seat = seats_[player_];
        const int slot = seat.is_on_second_port ? player_ : player_ + 1;
        port<std::uint8_t>(pad_data) = sent_ == 0  ? static_cast<std::uint8_t>(slot)
                                       : sent_ < 5 ? requests[seat.request][sent_]
                                                   : 0;
        ++sent_;
        glances_ = 0;
        come_back_in(pad_timing.for_a_byte);
    }

    std::array<format::PadStates, 8> queue;
    volatile std::uint32_t kept;
    volatile std::uint32_t taken;
    volatile bool is_keeping;
    void reset() { player_ = -1; }

private:
    /// Starting the counter again may itself raise its interrupt, so that is cleared.
    static void come_back_in(std::uint16_t cycles) {
        port<std::uint16_t>(pad_timer_count + 8) = cycles;
        port<std::uint16_t>(pad_timer_count + 4) = 0x0058;
        acknowledge(pad_timer);
    }

    void select() {
        control_ = seats_[player_].is_on_second_port ? 0x3003 : 0x1003;
        port<std::uint16_t>(pad_control) = control_ | 0x10;
        [[maybe_unused]] const std::uint8_t stale = port<std::uint8_t>(pad_data);
        sent_ = -1;
        come_back_in(pad_timing.after_selecting);
    }

    /// True if the pad wants another byte.
    bool take_reply() {
        constexpr std::uint16_t has_byte = 1 << 1;
        constexpr std::uint16_t is_asking = 1 << 7;
        constexpr std::uint16_t has_asked = 1 << 9;
        const std::uint16_t status = port<std::uint16_t>(pad_status);
        const bool is_last = sent_ > 2 && (sent_ == 3 + 2 * (reply_[1] & 15) || sent_ == 9);
        // Its asking can't be acknowledged until it has stopped.
        const bool is_over =
            is_last ? (status & has_byte) != 0 : (status & (has_asked | is_asking)) == has_asked;
        if (!is_over && glances_++ < pad_timing.glances) {
            come_back_in(pad_timing.between_glances);
            return false;
        }
        reply_[sent_ - 1] = port<std::uint8_t>(pad_data);
        if (is_over && !is_last) {
            port<std::uint16_t>(pad_control) = control_ | 0x10;
            return true;
        }
        port<std::uint16_t>(pad_control) = 0;
        heed(is_over && reply_[2] == 0x5a);
        call_next();
        return false;
    }

    void heed(bool has_answered) {
        constexpr std::uint8_t digital = 0x41;
        constexpr std::uint8_t analogue = 0x73;
        constexpr std::uint8_t flight_stick = 0x53;
        constexpr std::uint8_t being_set_up = 0xf3;
        Seat& seat = seats_[player_];
        format::PadState& pad = pads_[player_];
        if (seat.request != read) {
            // A pad with no sticks ignores these.
            seat.request = has_answered ? static_cast<Request>((seat.request + 1) % 4) : read;
            return;
        }
        if (!has_answered) {
            seat = {.is_on_second_port = player_ > 0 && !seat.is_on_second_port};
            pad = {};
            return;
        }
        const std::uint8_t kind = reply_[1];
        const bool has_sticks = kind == analogue || kind == flight_stick;
        const auto axis = [&](int at) {
            return static_cast<std::int8_t>(has_sticks ? reply_[at] - 128 : 0);
        };
        const auto held = static_cast<std::uint16_t>(~(reply_[3] | reply_[4] << 8));
        pad = has_sticks || kind == digital
                  ? format::PadState{held, axis(7), axis(8), axis(5), axis(6), true}
                  : format::PadState{};
        seat.request = kind == being_set_up                       ? end_setup
                       : kind == digital && !seat.has_been_set_up ? begin_setup
                                                                  : read;
        seat.is_taken = seat.has_been_set_up = true;
    }

    void call_next() {
        do {
            ++player_;
        } while (player_ > 0 && player_ < 4 && !seats_[player_].is_taken && player_ != tried_ + 1);
        sent_ = 0;
        if (player_ < 4) {
            // A pad must see the line go high between two conversations.
            come_back_in(pad_timing.after_selecting);
            return;
        }
        player_ = -1;
        port<std::uint16_t>(pad_timer_count + 4) = 0;
        if (is_keeping && kept - taken == queue.size()) {
            ++report().missed_samples;
        } else if (is_keeping) {
            queue[kept % queue.size()] = pads_;
            kept = kept + 1;
            ++report().samples;
        }
    }

    std::array<Seat, 4> seats_;
    format::PadStates pads_;
    std::array<std::uint8_t, 9> reply_;
    int player_; ///< -1 between rounds.
    int tried_;
    int sent_; ///< Bytes. It is 0 before the port is selected, and -1 just after.
    int glances_;
    std::uint16_t control_;
};

PadReader pad_reader;

} // namespace

void start_pads() {
    pad_reader.reset();
    port<std::uint16_t>(pad_timer_count + 4) = 0;
    port<std::uint16_t>(pad_control) = 0x40;
    port<std::uint16_t>(0x1048) = 0x0d; // Eight bits,
    port<std::uint16_t>(0x104e) = 0x88; // at 250 kHz.
    port<std::uint16_t>(pad_control) = 0;
}

void pads_on_vblank() {
    pad_reader.begin_round();
}

void pads_on_timer() {
    pad_reader.step();
}

void keep_samples(bool is_wanted) {
    pad_reader.is_keeping = is_wanted;
}

int samples_waiting() {
    return static_cast<int>(pad_reader.kept - pad_reader.taken);
}

format::PadStates next_sample() {
    finish_writing();
    const format::PadStates pads = pad_reader.queue[pad_reader.taken % pad_reader.queue.size()];
    finish_writing();
    pad_reader.taken = pad_reader.taken + 1;
    return pads;
}

} // namespace romp::console::machine
