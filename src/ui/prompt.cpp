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

void draw_line(Canvas& canvas, std::string_view text, Vec2 centre, float size, float opacity) {
    const float start = centre.x - lay_out(canvas, text, size, [](auto&&...) {}) / 2;
    lay_out(canvas, text, size,
            [&](std::string_view words, bool is_button, float left, float width) {
                const Vec2 middle{start + left + width / 2, centre.y};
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

} // namespace

void draw_prompt(Canvas& canvas, std::string_view text, Vec2 centre, float text_size, float widest,
                 float opacity, Overflow overflow) {
    constexpr float least_share_on_one_line = 0.85f;
    std::string_view second;
    const auto width_at = [&](float size) {
        const auto nothing = [](auto&&...) {};
        return 1.8f * size + std::max(lay_out(canvas, text, size, nothing),
                                      lay_out(canvas, second, size, nothing));
    };
    if (const std::size_t fold = text.find(' ', text.size() / 2);
        overflow == Overflow::folds && fold != std::string_view::npos && !text.contains('[') &&
        widest < least_share_on_one_line * width_at(text_size)) {
        second = text.substr(fold + 1);
        text = text.substr(0, fold);
    }
    const float size = std::floor(text_size * std::min(widest / width_at(text_size), 1.0f));
    const Vec2 apart{0, second.empty() ? 0 : 0.58f * size};
    const Rect pill = Rect::around(centre, Vec2(width_at(size), size * 1.8f) + 2.0f * apart);
    canvas.shadow(pill.moved({0, size * 0.08f}), size * 0.9f, size * 0.35f, 0.22f * opacity);
    canvas.box(pill, size * 0.9f, theme::paper.faded(0.94f * opacity));
    draw_line(canvas, text, centre - apart, size, opacity);
    draw_line(canvas, second, centre + apart, size, opacity);
}

} // namespace romp
