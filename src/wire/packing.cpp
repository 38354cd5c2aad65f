#include "wire/packing.hpp"

#include "base/text.hpp"

namespace romp::wire {

Packer& Packer::words(std::string_view text, std::size_t longest) {
    const std::string cut = cut_text(text, longest);
    return number(static_cast<std::uint8_t>(cut.size())).raw(std::as_bytes(std::span(cut)));
}

View Unpacker::take(std::size_t size) {
    if (size > rest_.size()) {
        is_sound_ = false;
        rest_ = {};
        return {};
    }
    return std::exchange(rest_, rest_.subspan(size)).first(size);
}

std::string Unpacker::words(std::size_t longest) {
    const View bytes = take(number<std::uint8_t>());
    std::string text =
        cut_text({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, longest);
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
    return text;
}

} // namespace romp::wire
