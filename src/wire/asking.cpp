#include "wire/asking.hpp"

#include "wire/handshake.hpp"

namespace romp::wire {
namespace {

constexpr std::uint32_t question_mark = 0x3f504d52; // "RMP?"
constexpr std::uint32_t reply_mark = 0x21504d52;    // "RMP!"
/// Padded, so that a forged sender gets no more than the forger sent.
constexpr std::size_t question_size = 256;

std::uint16_t head_count(int players) {
    return static_cast<std::uint16_t>(std::clamp(players, 0, 9999));
}

} // namespace

Bytes pack_question(std::uint64_t token) {
    Bytes question = Packer().number(question_mark).number(token).done();
    question.resize(question_size);
    return question;
}

std::optional<std::uint64_t> unpack_question(View bytes) {
    Unpacker in(bytes);
    if (bytes.size() != question_size || in.number<std::uint32_t>() != question_mark) {
        return std::nullopt;
    }
    return in.number<std::uint64_t>();
}

Bytes Reply::pack() const {
    return Packer()
        .number(reply_mark)
        .number(token)
        .number(host)
        .number(dialect)
        .words(version, Greeting::longest_version)
        .words(poster.name, longest_name)
        .number(head_count(poster.players))
        .number(head_count(poster.most_players))
        .number<std::uint8_t>(poster.has_password)
        .number<std::uint8_t>(poster.has_code)
        .done();
}

std::optional<Reply> Reply::unpack(View bytes) {
    Unpacker in(bytes);
    const bool is_ours = in.number<std::uint32_t>() == reply_mark;
    const Reply reply{.token = in.number<std::uint64_t>(),
                      .host = in.number<std::uint64_t>(),
                      .dialect = in.number<std::uint64_t>(),
                      .version = in.words(Greeting::longest_version),
                      .poster = {.name = in.words(longest_name),
                                 .players = head_count(in.number<std::uint16_t>()),
                                 .most_players = head_count(in.number<std::uint16_t>()),
                                 .has_password = in.number<std::uint8_t>() != 0,
                                 .has_code = in.number<std::uint8_t>() != 0}};
    return is_ours && in.is_sound() ? std::optional(reply) : std::nullopt;
}

} // namespace romp::wire
