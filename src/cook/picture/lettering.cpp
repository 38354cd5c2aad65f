// `add_lettering`: Romp's own bold face in two sizes, each letter with a dark rim.
#include "cook/picture/studio.hpp"
#include "ui/faces.hpp"
#include "ui/letters.hpp"
#include "ui/theme.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace romp::cook::picture {
namespace {

constexpr std::uint32_t rim_ink = 0x38241a;
/// Besides ASCII.
constexpr std::size_t most_letters = 200;

/// After the hole, it runs from what is round a letter to the letter itself.
std::vector<std::uint16_t> ramp(std::uint32_t around, std::uint32_t ink) {
    const auto levels = [](std::uint32_t hex) {
        return Vec3(hex >> 16, hex >> 8 & 255, hex & 255);
    };
    std::vector<std::uint16_t> palette{0};
    for (int step = 0; step < 15; ++step) {
        palette.push_back(
            palette_entry(glm::mix(levels(around), levels(ink), static_cast<float>(step) / 14)));
    }
    return palette;
}

format::Glyph glyph_of(Studio& studio, const stbtt_fontinfo& font, char32_t letter, int em) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(em));
    const int code = static_cast<int>(letter);
    int advance = 0;
    glm::ivec2 low{};
    glm::ivec2 high{};
    stbtt_GetCodepointHMetrics(&font, code, &advance, nullptr);
    stbtt_GetCodepointBitmapBox(&font, code, scale, scale, &low.x, &low.y, &high.x, &high.y);
    format::Glyph glyph{letter,
                        {},
                        static_cast<std::int8_t>(low.x - 1),
                        static_cast<std::int8_t>(low.y - 1 + em * 13 / 14),
                        static_cast<std::uint16_t>(static_cast<float>(advance) * scale + 0.9f)};
    if (high.x <= low.x) {
        return glyph;
    }
    // The rim is a pixel wide, and two below.
    const glm::ivec2 size = high - low + glm::ivec2(2, 3);
    std::vector<unsigned char> cover(static_cast<std::size_t>(size.x) * size.y);
    stbtt_MakeCodepointBitmap(&font, &cover[size.x + 1], size.x - 2, size.y - 3, size.x, scale,
                              scale, code);
    Indexed picture{size.x, size.y, Bytes(cover.size()), ramp(rim_ink, 0xffffff)};
    for (int at = 0; at < size.x * size.y; ++at) {
        for (int near = 0; near < (em > 16 ? 12 : 9) && cover[at] > 90; ++near) {
            const int beside = at + (near / 3 - 1) * size.x + near % 3 - 1;
            // Sharpened, since it isn't fitted to the pixels.
            picture.texels[beside] =
                static_cast<std::byte>(1 + std::lround(14 * progress(30, 210, cover[beside])));
        }
    }
    glyph.texture = studio.video.add(picture);
    return glyph;
}

} // namespace

void add_lettering(Studio& studio, const Mentions& mentions) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, ui::file_of(ui::Face::bold).data(), 0);
    std::set<char32_t> letters(std::from_range, std::views::iota(U' ', U'\x7f'));
    const std::size_t ascii = letters.size();
    for (const std::string_view text : mentions) {
        for (std::size_t at = 0; at < text.size(); at = ui::letter_after(text, at)) {
            const char32_t letter =
                ui::code_point(text.substr(at, ui::letter_after(text, at) - at));
            if (letter > 0x7f && letters.size() < ascii + most_letters &&
                stbtt_FindGlyphIndex(&font, static_cast<int>(letter)) != 0) {
                letters.insert(letter);
            }
        }
    }
    for (const auto& [face, em] :
         {std::pair{&studio.part().large, 21}, {&studio.part().small, 13}}) {
        std::vector<format::Glyph> glyphs;
        glyphs.reserve(letters.size());
        for (const char32_t letter : letters) {
            glyphs.push_back(glyph_of(studio, font, letter, em));
        }
        *face = {studio.add(glyphs), em + 3};
    }
    std::vector<std::uint16_t> on_paper = ramp(theme::paper.hex, theme::text.hex);
    on_paper[1] = 0;
    studio.part().on_paper = studio.video.add_palette(on_paper);
}

} // namespace romp::cook::picture
