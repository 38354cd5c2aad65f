#include "ui/prompt.hpp"

namespace romp {
namespace {

std::optional<Ink> colour_of_pad_button(std::string_view name) {
    constexpr std::string_view letters = "ABXY";
    constexpr std::array<Ink, 4> colours{{{0x35a84a}, {0xe0402f}, {0x2b7fe0}, {0xe0a100}}};
    const std::size_t index = name.size() == 1 ? letters.find(name) : std::string_view::npos;
    return index < colours.size() ? std::optional(colours.at(index)) : std::nullopt;
}

/// Calls `visit(words, is_button, left, width)` for each run of the line, and gives its width.
float lay_out(const Canvas& canvas, std::string_view text, float size, const auto& visit) {
    float left = 0;
    while (!text.empty()) {
        const bool is_button = text.starts_with('[') && text.contains(']');
        const std::size_t end = is_button ? text.find(']') + 1 : text.find('[', 1);
        const std::string_view words = is_button ? text.substr(1, end - 2) : text.substr(0, end);
        const float bare = canvas.measure(words, is_button ? size * 0.8f : size).x;
        const float width = is_button ? std::max(bare + size * 0.6f, size * 1.25f) : bare;
        visit(words, is_button, left, width);
        left += width;
        text.remove_prefix(std::min(end, text.size()));
    }
    return left;
}

} // namespace

void draw_prompt(Canvas& canvas, std::string_view text, Vec2 centre, float text_size, float widest,
                 float opacity) {
    const auto width_at = [&](float size) {
        return lay_out(canvas, text, size, [](auto&&...) {}) + 1.8f * size;
    };
    const float size = std::floor(text_size * std::min(widest / width_at(text_size), 1.0f));
    const Rect pill = Rect::around(centre, {width_at(size), size * 1.8f});
    canvas.shadow(pill.moved({0, size * 0.08f}), size * 0.9f, size * 0.35f, 0.22f * opacity);
    canvas.box(pill, size * 0.9f, theme::paper.faded(0.94f * opacity));

    lay_out(canvas, text, size,
            [&](std::string_view words, bool is_button, float left, float width) {
                const Vec2 middle{pill.low.x + 0.9f * size + left + width / 2, centre.y};
                if (!is_button) {
                    canvas.centred_text(words, middle, size, theme::text.faded(opacity));
                    return;
                }
                const std::optional<Ink> pad = colour_of_pad_button(words);
                canvas.box(Rect::around(middle, {width, size * 1.25f}),
                           size * (pad ? 0.625f : 0.3f), pad.value_or(theme::text).faded(opacity));
                canvas.centred_text(words, middle, size * 0.8f, theme::white.faded(opacity));
            });
}

} // namespace romp
