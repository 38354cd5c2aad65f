#include "cook/disc/disc.hpp"

#include <console/format/disc.hpp>

#include <cstring>

namespace romp::cook {
namespace {

namespace layout = console::format;

std::size_t in_whole_sectors(std::size_t bytes) {
    return std::size_t{layout::sectors_for(bytes)} * layout::sector_size;
}

void add_sectors(Bytes& file, std::span<const std::byte> bytes) {
    file.append_range(bytes);
    file.resize(in_whole_sectors(file.size()));
}

Bytes with_exe_head(std::span<const std::byte> body) {
    const layout::ExeHead head{.entry = layout::load_address,
                               .address = layout::load_address,
                               .size = static_cast<std::uint32_t>(in_whole_sectors(body.size())),
                               .stack = layout::stack_bottom + layout::stack_size - 16};
    Bytes file;
    add_sectors(file, std::as_bytes(std::span(&head, 1)));
    add_sectors(file, body);
    return file;
}

} // namespace

std::size_t LevelParts::memory() const {
    return in_whole_sectors(picture.size()) + in_whole_sectors(play.size());
}

Bytes level_file(const LevelParts& parts) {
    const auto size_of = [](const Bytes& part) { return static_cast<std::uint32_t>(part.size()); };
    const layout::LevelHead head{size_of(parts.video), size_of(parts.sound), size_of(parts.picture),
                                 size_of(parts.play)};
    Bytes file;
    add_sectors(file, std::as_bytes(std::span(&head, 1)));
    for (const Bytes* part : {&parts.video, &parts.sound, &parts.picture, &parts.play}) {
        add_sectors(file, *part);
    }
    return file;
}

Bytes exe_file(std::span<const std::byte> program) {
    return with_exe_head(program);
}

std::optional<Bytes> exe_file(std::span<const std::byte> program,
                              std::span<const std::byte> level) {
    layout::ProgramHead head;
    std::memcpy(&head, program.data(), sizeof head);
    if (head.end + level.size() + layout::sector_size > layout::stack_bottom) {
        return std::nullopt;
    }
    head.has_level = 1;
    Bytes body(std::from_range, program);
    std::memcpy(body.data(), &head, sizeof head);
    body.resize(head.end - layout::load_address);
    body.append_range(level);
    return with_exe_head(body);
}

std::string cue_sheet(std::string_view bin_name) {
    return fmt::format("FILE \"{}\" BINARY\r\n  TRACK 01 MODE2/2352\r\n    INDEX 01 00:00:00\r\n",
                       bin_name);
}

} // namespace romp::cook
