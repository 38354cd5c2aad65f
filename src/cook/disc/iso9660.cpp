// The volume, after ECMA-119. It has one folder.
#include "cook/disc/disc.hpp"

#include <console/format/disc.hpp>

namespace romp::cook {
namespace {

using console::format::sector_size;
using console::format::sectors_for;

/// Emulators tell a disc's region from a name of this form, and no real game has this number.
constexpr std::string_view program_name = "SLUS_000.00";
constexpr std::uint32_t path_tables_sector = 18;
constexpr std::uint32_t root_sector = 20;
/// A drive overshoots as it seeks, so nothing that matters is at the very end.
constexpr std::uint32_t spare_sectors = 150;

class VolumeWriter {
public:
    Bytes bytes;

    void go_to(std::size_t sector, std::size_t offset = 0) { at_ = sector * sector_size + offset; }
    std::size_t place() const { return at_; }

    void put(std::initializer_list<std::size_t> values) {
        for (const std::size_t value : values) {
            bytes.resize(std::max(bytes.size(), at_ + 1));
            bytes[at_++] = static_cast<std::byte>(value);
        }
    }
    void put_text(std::string_view text, std::size_t width = 0) {
        for (std::size_t index = 0; index < std::max(width, text.size()); ++index) {
            put({static_cast<std::uint8_t>(index < text.size() ? text[index] : ' ')});
        }
    }
    void put_number(std::size_t number, int size, bool is_big_endian) {
        for (int index = 0; index < size; ++index) {
            put({number >> 8 * (is_big_endian ? size - 1 - index : index)});
        }
    }
    void put_both_ways(std::size_t number, int size) {
        put_number(number, size, false);
        put_number(number, size, true);
    }

    /// None may cross into the next sector.
    void put_record(std::string_view name, std::size_t sector, std::size_t size, bool is_folder) {
        const std::size_t length = (34 + name.size()) / 2 * 2;
        at_ = at_ % sector_size + length > sector_size ? sectors_for(at_) * sector_size : at_;
        const std::size_t end = at_ + length;
        put({length, 0});
        put_both_ways(sector, 4);
        put_both_ways(size, 4);
        put({100, 1, 1, 0, 0, 0, 0, is_folder ? 2U : 0U, 0, 0});
        put_both_ways(1, 2);
        put({name.size()});
        put_text(name);
        at_ = end;
    }

private:
    std::size_t at_ = 0;
};

std::string volume_name(std::string_view title) {
    std::string name;
    for (const char letter : title.substr(0, 32)) {
        const auto code = static_cast<unsigned char>(letter);
        name += code < 128 && std::isalnum(code) != 0 ? static_cast<char>(std::toupper(code)) : '_';
    }
    return name;
}

void describe_volume(VolumeWriter& out, std::string_view title, std::size_t sectors,
                     std::size_t root_size) {
    constexpr std::size_t path_table_size = 10;
    // Mednafen knows a PlayStation's disc by the first two of these words.
    out.go_to(4, 10);
    out.put_text("Licensed  by nobody. Made with Romp.");
    out.go_to(16);
    out.put({1, 'C', 'D', '0', '0', '1', 1, 0});
    out.put_text("PLAYSTATION", 32);
    out.put_text(volume_name(title), 32);
    out.go_to(16, 80);
    out.put_both_ways(sectors, 4);
    out.go_to(16, 120);
    out.put_both_ways(1, 2);
    out.put_both_ways(1, 2);
    out.put_both_ways(sector_size, 2);
    out.put_both_ways(path_table_size, 4);
    for (const bool is_big_endian : {false, true}) {
        out.put_number(path_tables_sector + (is_big_endian ? 1 : 0), 4, is_big_endian);
        out.put_number(0, 4, is_big_endian);
    }
    out.put_record({"\0", 1}, root_sector, root_size, true);
    out.put_text("", std::size_t{3} * 128);
    out.put_text("PLAYSTATION", 128 + 3 * 37);
    for (int date = 0; date < 4; ++date) {
        out.put_text("0000000000000000");
        out.put({0});
    }
    out.put({1});
    out.go_to(17);
    out.put({255, 'C', 'D', '0', '0', '1', 1});
    for (const bool is_big_endian : {false, true}) {
        out.go_to(path_tables_sector + (is_big_endian ? 1 : 0));
        out.put({1, 0});
        out.put_number(root_sector, 4, is_big_endian);
        out.put_number(1, 2, is_big_endian);
    }
}

} // namespace

Bytes disc_image(std::string_view title, std::span<const std::byte> exe,
                 std::span<const Bytes> level_files) {
    const std::string settings = fmt::format(
        "BOOT = cdrom:\\{};1\r\nTCB = 4\r\nEVENT = 10\r\nSTACK = 801FFFF0\r\n", program_name);
    std::map<std::string, std::span<const std::byte>> files{
        {std::string(program_name), exe}, {"SYSTEM.CNF", std::as_bytes(std::span(settings))}};
    for (const auto& [number, file] : std::views::enumerate(level_files)) {
        files[{std::from_range, console::format::level_file_name(static_cast<int>(number))}] = file;
    }

    // The first time round only finds how big the folder is.
    VolumeWriter out;
    std::size_t root_size = 0;
    for (int round = 0; round < 2; ++round) {
        std::size_t sector = root_sector + sectors_for(root_size);
        out.go_to(root_sector);
        out.put_record({"\0", 1}, root_sector, root_size, true);
        out.put_record("\1", root_sector, root_size, true);
        for (const auto& [name, file] : files) {
            out.put_record(name + ";1", sector, file.size(), false);
            sector += sectors_for(file.size());
        }
        root_size = std::size_t{sectors_for(out.place()) - root_sector} * sector_size;
    }
    const auto finish_sector = [&] {
        out.bytes.resize(std::size_t{sectors_for(out.bytes.size())} * sector_size);
    };
    for (const auto& [name, file] : files) {
        finish_sector();
        out.bytes.append_range(file);
    }
    finish_sector();
    out.bytes.resize(out.bytes.size() + std::size_t{spare_sectors} * sector_size);
    describe_volume(out, title, out.bytes.size() / sector_size, root_size);
    return std::move(out.bytes);
}

} // namespace romp::cook
