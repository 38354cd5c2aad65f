// Mode 2 Form 1 sectors, after ECMA-130: a check, and then two rounds of Reed-Solomon parity.
#include "cook/disc/disc.hpp"

#include <console/format/disc.hpp>

#include <cstring>

namespace romp::cook {
namespace {

constexpr std::size_t raw_size = 2352;
constexpr std::size_t header_at = 12;
constexpr std::size_t subheader_at = 16;
constexpr std::size_t data_at = 24;
constexpr std::size_t check_at = data_at + console::format::sector_size;

using RawSector = std::array<std::uint8_t, raw_size>;

/// Times x, in the field of x^8 + x^4 + x^3 + x^2 + 1.
constexpr std::uint8_t doubled(std::uint8_t value) {
    return static_cast<std::uint8_t>(value << 1 ^ (value >= 0x80 ? 0x1d : 0));
}

/// Over x + 1.
constexpr auto thirds = [] {
    std::array<std::uint8_t, 256> table{};
    for (int value = 0; value < 256; ++value) {
        const auto byte = static_cast<std::uint8_t>(value);
        table[byte ^ doubled(byte)] = byte;
    }
    return table;
}();

constexpr auto check_table = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit) {
            table[byte] = table[byte] >> 1 ^ ((table[byte] & 1) != 0 ? 0xd801'8001 : 0);
        }
    }
    return table;
}();

/// Two bytes for each of `words` runs of `length` bytes, which wrap round what comes before.
void add_parity(RawSector& sector, std::size_t words, std::size_t length, std::size_t spacing,
                std::size_t step) {
    const std::size_t size = words * length;
    for (std::size_t word = 0; word < words; ++word) {
        std::uint8_t sum = 0;
        std::uint8_t weighted = 0;
        for (std::size_t index = 0, at = word / 2 * spacing + word % 2; index < length; ++index) {
            sum ^= sector[header_at + at];
            weighted = doubled(weighted ^ sector[header_at + at]);
            at += at + step < size ? step : step - size;
        }
        const std::uint8_t first = thirds[doubled(weighted) ^ sum];
        sector[header_at + size + word] = first;
        sector[header_at + size + words + word] = first ^ sum;
    }
}

RawSector raw_sector(std::span<const std::byte> data, std::size_t number) {
    constexpr std::uint8_t holds_data = 0x08;
    RawSector sector{};
    std::fill_n(sector.begin() + 1, 10, 0xff);
    sector[subheader_at + 2] = sector[subheader_at + 6] = holds_data;
    std::memcpy(&sector[data_at], data.data(), data.size());
    std::uint32_t check = 0;
    for (std::size_t at = subheader_at; at < check_at; ++at) {
        check = check >> 8 ^ check_table[(check ^ sector[at]) & 0xff];
    }
    std::memcpy(&sector[check_at], &check, sizeof check);
    // In this mode the header counts as zeroes, so it is written last.
    add_parity(sector, 86, 24, 2, 86);
    add_parity(sector, 52, 43, 86, 88);
    const auto digits = [](std::size_t value) {
        return static_cast<std::uint8_t>(value / 10 * 16 + value % 10);
    };
    const std::size_t frames = number + 150;
    std::ranges::copy(std::array<std::uint8_t, 4>{digits(frames / 75 / 60),
                                                  digits(frames / 75 % 60), digits(frames % 75), 2},
                      &sector[header_at]);
    return sector;
}

} // namespace

Bytes raw_sectors(std::span<const std::byte> image) {
    Bytes file;
    for (const auto data : std::views::chunk(image, console::format::sector_size)) {
        const RawSector sector = raw_sector(data, file.size() / raw_size);
        file.append_range(std::as_bytes(std::span(sector)));
    }
    return file;
}

} // namespace romp::cook
