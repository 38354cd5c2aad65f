#include "world/player.hpp"

#include "base/colour.hpp"
#include "base/text.hpp"

namespace romp {

Vec3 colour_of(PlayerId id) {
    static const std::array colours{rgb(0xe8483f), rgb(0x2f86e8), rgb(0xf5b622), rgb(0x9b59e0),
                                    rgb(0x16b8a6), rgb(0xf57fb4), rgb(0xf57c22), rgb(0x8f6240)};
    return colours.at((std::to_underlying(id) + colours.size() - 1) % colours.size());
}

std::string plain_line(std::string_view text, std::size_t longest) {
    const std::string whole = cut_text(text, longest);
    std::string line;
    for (std::string_view rest = whole; !rest.empty();) {
        const auto byte = [&](std::size_t at) {
            return at < rest.size() ? static_cast<unsigned char>(rest[at]) : 0;
        };
        // Besides the two sets of controls, there are marks that break a line or reverse it.
        const bool is_mark =
            byte(0) == 0xe2 && ((byte(1) == 0x80 && byte(2) >= 0xa8 && byte(2) <= 0xae) ||
                                (byte(1) == 0x81 && byte(2) >= 0xa6 && byte(2) <= 0xa9));
        const std::size_t blanked = is_mark                             ? 3
                                    : byte(0) == 0xc2 && byte(1) < 0xa0 ? 2
                                    : byte(0) <= ' ' || byte(0) == 0x7f ? 1
                                                                        : 0;
        if (blanked == 0 || !line.empty()) {
            line += blanked == 0 ? rest.front() : ' ';
        }
        rest.remove_prefix(std::clamp<std::size_t>(blanked, 1, rest.size()));
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

} // namespace romp
