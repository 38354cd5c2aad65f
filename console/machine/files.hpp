// Finds a file at the top of an ISO 9660 disc.
#pragma once

#include "machine/machine.hpp"

namespace romp::console::machine {

struct File {
    std::uint32_t first_sector = 0; ///< 0 if there is no such file.
    std::uint32_t size = 0;
};

/// `name` has no ";1". `room` is a sector to work in.
inline File find_file(std::string_view name, std::span<std::byte> room) {
    constexpr std::uint32_t volume_sector = 16;
    constexpr std::size_t root_record = 156;
    const auto byte = [room](std::size_t at) { return static_cast<std::uint32_t>(room[at]); };
    const auto word = [&](std::size_t at) {
        return byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24;
    };
    const auto file_at = [&](std::size_t record) {
        return File{word(record + 2), word(record + 10)};
    };
    read_sectors(volume_sector, room);
    const File root = file_at(root_record);
    for (std::uint32_t sector = 0; sector < format::sectors_for(root.size); ++sector) {
        read_sectors(root.first_sector + sector, room);
        for (std::size_t at = 0; at < room.size() && byte(at) != 0; at += byte(at)) {
            const char* letters = reinterpret_cast<const char*>(&room[at + 33]);
            if (byte(at + 32) == name.size() + 2 &&
                std::string_view(letters, name.size()) == name) {
                return file_at(at);
            }
        }
    }
    return {};
}

} // namespace romp::console::machine
