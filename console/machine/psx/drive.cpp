// Reads the disc at double speed, by watching the drive and with no interrupts, so that the boot
// ROM can share it. Every sector's own address is checked, and whatever goes wrong is tried again.
#include "machine/psx/ports.hpp"

namespace romp::console::machine {
namespace {

enum DriveCommand : std::uint8_t {
    get_status = 0x01,
    set_place = 0x02,
    read_on = 0x06,
    pause_reading = 0x09,
    initialise = 0x0a,
    set_mode = 0x0e,
};
enum Answer : std::uint8_t { silence = 0, has_data = 1, is_done = 2, has_heard = 3, failure = 5 };

constexpr std::uint32_t drive_status = 0x1800;
/// Glances at the drive. This is several seconds, which is enough for it to spin up.
constexpr int drive_patience = 4'000'000;

bool is_drive_set_up;
std::uint8_t drive_state;

volatile std::uint8_t& drive_port(std::uint8_t bank, std::uint32_t number) {
    port<std::uint8_t>(drive_status) = bank;
    return port<std::uint8_t>(drive_status + number);
}

bool drive_shows(std::uint8_t mask, std::uint8_t bits) {
    for (int glance = 0; glance < drive_patience; ++glance) {
        if ((port<std::uint8_t>(drive_status) & mask) == bits) {
            return true;
        }
    }
    return false;
}

Answer next_answer() {
    constexpr std::uint8_t has_more_to_say = 0x20;
    for (int glance = 0; glance < drive_patience; ++glance) {
        if ((drive_port(1, 3) & 7) != 0) {
            // On early boards its bits don't all rise together, so it is read again.
            const auto answer = static_cast<Answer>(drive_port(1, 3) & 7);
            drive_state = drive_port(1, 1);
            while ((port<std::uint8_t>(drive_status) & has_more_to_say) != 0) {
                [[maybe_unused]] const std::uint8_t detail = drive_port(1, 1);
            }
            drive_port(1, 3) = 0x1f;
            return answer;
        }
    }
    return silence;
}

/// A sector that was already on its way is passed over.
bool awaits(Answer wanted) {
    Answer answer = next_answer();
    while (answer != wanted && answer != failure && answer != silence) {
        answer = next_answer();
    }
    return answer == wanted;
}

bool order(DriveCommand command, std::initializer_list<std::uint8_t> parameters = {}) {
    constexpr std::uint8_t is_busy = 0x80;
    drive_port(1, 3) = 0x5f;
    if (!drive_shows(is_busy, 0)) {
        return false;
    }
    for (const std::uint8_t parameter : parameters) {
        drive_port(0, 2) = parameter;
    }
    drive_port(0, 1) = command;
    return awaits(has_heard);
}

bool set_up_drive() {
    constexpr std::uint8_t lid_was_open = 0x10;
    constexpr std::uint8_t double_speed_with_addresses = 0xa0;
    port<std::uint32_t>(0x1018) = 0x0002'0943; // The bus's timing for the drive.
    port<std::uint32_t>(0x1020) = 0x0000'1325;
    drive_port(1, 2) = 0x1f;
    drive_port(0, 3) = 0;
    return order(get_status) && order(get_status) && (drive_state & lid_was_open) == 0 &&
           order(initialise) && awaits(is_done) && order(set_mode, {double_speed_with_addresses});
}

/// Minute, second and frame, in decimal digits, as a sector's header has them.
std::uint32_t address_of_sector(std::uint32_t sector) {
    const auto digits = [](std::uint32_t number) { return number / 10 * 16 + number % 10; };
    const std::uint32_t frames = sector + 150;
    return digits(frames / 75 / 60) | digits(frames / 75 % 60) << 8 | digits(frames % 75) << 16;
}

bool take_sector(std::uint32_t sector, std::byte* into) {
    constexpr Dma dma{Dma::disc};
    constexpr std::uint8_t has_bytes = 0x40;
    if (!awaits(has_data)) {
        return false;
    }
    drive_port(0, 3) = 0;
    drive_port(0, 3) = 0x80;
    if (!drive_shows(has_bytes, has_bytes)) {
        return false;
    }
    std::array<std::uint32_t, 3> header{};
    dma.start(header.data(), 1 << 16 | header.size(), 0x1100'0000);
    dma.wait();
    dma.start(into, 1 << 16 | format::sector_size / 4, 0x1100'0000);
    dma.wait();
    return (header[0] & 0xff'ffff) == address_of_sector(sector);
}

} // namespace

void read_sectors(std::uint32_t first, std::span<std::byte> into, void (*meanwhile)()) {
    while (!into.empty()) {
        is_drive_set_up = is_drive_set_up || set_up_drive();
        const auto part = [first](int shift) {
            return static_cast<std::uint8_t>(address_of_sector(first) >> shift);
        };
        const bool is_reading =
            is_drive_set_up && order(set_place, {part(0), part(8), part(16)}) && order(read_on);
        while (is_reading && !into.empty() && take_sector(first, into.data())) {
            ++first;
            into = into.subspan(format::sector_size);
            if (meanwhile != nullptr) {
                meanwhile();
            }
        }
        is_drive_set_up = is_reading && order(pause_reading) && awaits(is_done);
    }
}

} // namespace romp::console::machine
