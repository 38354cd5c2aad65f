// Loads levels, runs one tick for each sample of the pads, and draws whenever the GPU has room.
//
// Spare memory holds the level's picture part, its play part, the room that play works in and, at
// the far end, the two frames. The other parts pass through on their way to the chips.
#include "draw/draw.hpp"
#include "machine/files.hpp"
#include "machine/teletype.hpp"
#include "sound/band.hpp"

#include <algorithm>

namespace romp::console {
namespace {

struct Session {
    int level = -1;
    const format::PicturePart* picture = nullptr;
    const std::byte* play = nullptr;
    std::byte* room = nullptr;
    Band band;
    bool is_picture_stale = false;
    std::uint32_t sectors_read = 0;
    std::uint32_t sectors_to_read = 0;
};

Session& session() {
    static Session only;
    return only;
}

void show_loading() {
    Session& it = session();
    if (machine::is_ready_for_frame()) {
        draw::draw_loading_picture(static_cast<int>(256 * it.sectors_read / it.sectors_to_read));
    }
    ++it.sectors_read;
}

/// Reads a level's file from start to end.
class LevelReader {
public:
    explicit LevelReader(std::uint32_t first_sector) : next_(first_sector) {}

    /// An appended file is moved down over what has been read already.
    std::span<std::byte> read(std::byte* into, std::uint32_t bytes) {
        const std::uint32_t sectors = format::sectors_for(bytes);
        const std::span<std::byte> whole(into, std::size_t{sectors} * format::sector_size);
        if (machine::has_level_appended()) {
            __builtin_memmove(into, &machine::spare_memory()[next_ * format::sector_size],
                              whole.size());
        } else {
            machine::read_sectors(next_, whole, show_loading);
        }
        next_ += sectors;
        return whole;
    }

    void stream(std::uint32_t bytes, void (*take)(std::span<const std::byte>, std::uint32_t)) {
        constexpr std::uint32_t piece = 8 * format::page_bytes;
        for (std::uint32_t offset = 0; offset < bytes; offset += piece) {
            take(read(machine::spare_memory().data(), std::min(piece, bytes - offset)), offset);
        }
    }

private:
    std::uint32_t next_;
};

void upload_pages(std::span<const std::byte> piece, std::uint32_t offset) {
    for (std::uint32_t at = 0; at < piece.size(); at += format::page_bytes) {
        machine::upload_page(static_cast<int>((offset + at) / format::page_bytes), &piece[at]);
    }
}

void load_level(int number) {
    Session& it = session();
    std::byte* const memory = machine::spare_memory().data();
    machine::File file;
    if (!machine::has_level_appended()) {
        const auto name = format::level_file_name(number);
        file = machine::find_file({name.data(), name.size()}, {memory, format::sector_size});
        if (file.first_sector == 0) {
            machine::print("A level is missing from the disc.\n");
            __builtin_trap();
        }
    }
    it.sectors_read = 0;
    it.sectors_to_read = format::sectors_for(file.size);
    LevelReader reader(file.first_sector);
    const auto head = *reinterpret_cast<const format::LevelHead*>(reader.read(memory, 1).data());
    reader.stream(head.video, upload_pages);
    reader.stream(head.sound, [](std::span<const std::byte> piece, std::uint32_t offset) {
        session().band.load(offset, piece);
    });
    const std::uint32_t picture_size = format::sectors_for(head.picture) * format::sector_size;
    it.picture = reinterpret_cast<const format::PicturePart*>(memory);
    it.play = memory + picture_size;
    it.room = std::to_address(reader.read(memory, picture_size + head.play).end());
    it.level = number;
}

/// With no disc there is only the one level, so it is played again.
void open_level(int number) {
    Session& it = session();
    machine::keep_samples(false);
    sound_chip::start();
    if (it.level < 0 || (number != it.level && !machine::has_level_appended())) {
        machine::set_resolution(format::Resolution::low);
        load_level(number);
        machine::set_resolution(it.picture->resolution);
    }
    game::open(it.play, it.room);
    it.is_picture_stale = false;
    machine::keep_samples(true);
}

void run_tick(const format::PadStates& sample) {
    Pads pads;
    std::ranges::transform(sample, pads.begin(), [](const format::PadState& pad) {
        return Pad{pad.held, pad.left_x, pad.left_y, pad.right_x, pad.right_y, pad.is_plugged_in};
    });
    const std::uint32_t began = machine::cycles();
    game::tick(pads);
    const std::uint32_t cycles = machine::cycles() - began;
    session().band.play(game::noises());
    machine::print(game::printed());

    format::Report& report = machine::report();
    const Progress progress = game::progress();
    report.pads = sample;
    report.recent[report.ticks % report.recent.size()] = {
        session().level,
        progress.now,
        progress.hash,
        static_cast<std::int32_t>(progress.phase),
        progress.score.raw(),
        {progress.walker.x.raw(), progress.walker.y.raw(), progress.walker.z.raw()},
        progress.view,
        cycles};
    report.tick_cycles += cycles;
    machine::finish_writing();
    ++report.ticks;
}

} // namespace

void switch_on() {
    open_level(0);
}

void advance() {
    Session& it = session();
    for (int waiting = machine::samples_waiting(); waiting > 0; --waiting) {
        run_tick(machine::next_sample());
        it.is_picture_stale = true;
        if (const int wanted = game::wanted_level(); wanted >= 0) {
            open_level(wanted);
        }
    }
    if (it.is_picture_stale && machine::is_ready_for_frame()) {
        const std::uint32_t began = machine::cycles();
        draw::draw_frame(*it.picture, game::sight());
        machine::report().draw_cycles += machine::cycles() - began;
        it.is_picture_stale = false;
    }
}

} // namespace romp::console
