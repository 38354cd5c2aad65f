// Puts a built program and its cooked levels into the files that a console loads.
#pragma once

#include "base/snapshot.hpp"

#include <optional>

namespace romp::cook {

struct LevelParts {
    Bytes video; ///< Whole pages.
    Bytes sound;
    Bytes picture;
    Bytes play;

    /// The main memory that it keeps, without the room that its play part works in.
    std::size_t memory() const;
};

/// As console/format/disc.hpp lays it out.
Bytes level_file(const LevelParts& parts);

/// A PS-X EXE that loads its levels from a disc. `program` is `Program::image`.
Bytes exe_file(std::span<const std::byte> program);
/// One that needs no disc, because it carries one level. Nothing if the two don't fit in memory.
std::optional<Bytes> exe_file(std::span<const std::byte> program, std::span<const std::byte> level);

/// An ISO 9660 volume of 2,048-byte sectors, the same whenever it is made.
Bytes disc_image(std::string_view title, std::span<const std::byte> exe,
                 std::span<const Bytes> level_files);
/// The .bin file: each sector in Mode 2 Form 1, with its checks and corrections.
Bytes raw_sectors(std::span<const std::byte> image);
/// The .cue file. `bin_name` has no folder.
std::string cue_sheet(std::string_view bin_name);

} // namespace romp::cook
