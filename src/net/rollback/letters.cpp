#include "net/rollback/letters.hpp"

namespace romp::net::rollback {
namespace {

constexpr std::uint32_t letter_mark = 0x4c4c52ff;
constexpr std::size_t most_letter_items = 1 << 16;

} // namespace

void post(wire::Link& link, wire::Lane lane, const Letter& letter) {
    SnapshotWriter out;
    out.write(letter_mark);
    out.write(letter);
    link.send(lane, out.bytes());
}

bool is_a_letter(std::span<const std::byte> bytes) {
    return bytes.size() > sizeof letter_mark &&
           SnapshotReader(bytes).read<std::uint32_t>() == letter_mark;
}

Letter read_letter(std::span<const std::byte> bytes) {
    if (!is_a_letter(bytes)) {
        throw Failure({.sentence = "That is no letter."});
    }
    return SnapshotReader(bytes.subspan(sizeof letter_mark), most_letter_items).read<Letter>();
}

} // namespace romp::net::rollback
