#include "ui/text/font.hpp"

#include <freetype/freetype.h>

#include <atomic>

namespace romp::ui {
namespace {

constexpr int measuring_size = 256;
constexpr unsigned largest_glyph = 1024;

/// A font of pictures has only the sizes that it came with.
bool set_size(FT_Face face, int pixels_per_em) {
    return (FT_IS_SCALABLE(face) ? FT_Set_Pixel_Sizes(face, 0, pixels_per_em)
                                 : FT_Select_Size(face, face->num_fixed_sizes - 1)) == 0;
}

Image image_of(const FT_Bitmap& bitmap) {
    Image image{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    for (std::ptrdiff_t y = 0; y < image.height; ++y) {
        const unsigned char* row = bitmap.buffer + y * bitmap.pitch;
        for (std::ptrdiff_t x = 0; x < image.width; ++x) {
            if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY) {
                image.rgba.insert(image.rgba.end(), {255, 255, 255, row[x]});
                continue;
            }
            // Blue comes first, and each has been multiplied by the alpha.
            const unsigned char* pixel = row + 4 * x;
            for (const int channel : {2, 1, 0}) {
                image.rgba.push_back(static_cast<std::uint8_t>(
                    pixel[3] > 0 ? std::min(pixel[channel] * 255 / pixel[3], 255) : 128));
            }
            image.rgba.push_back(pixel[3]);
        }
    }
    return image;
}

} // namespace

void Font::Closer::operator()(FT_LibraryRec_* library) const {
    FT_Done_FreeType(library);
}

void Font::Closer::operator()(FT_FaceRec_* face) const {
    FT_Done_Face(face);
}

std::unique_ptr<Font> Font::open(std::span<const unsigned char> file) {
    static std::atomic<std::uint32_t> last_serial;
    auto font = std::make_unique<Font>();
    font->serial_ = ++last_serial;
    if (FT_Init_FreeType(std::out_ptr(font->library_)) != 0) {
        return nullptr;
    }
    for (auto* face : {&font->measured_, &font->drawn_}) {
        if (FT_New_Memory_Face(font->library_.get(), file.data(), std::ssize(file), 0,
                               std::out_ptr(*face)) != 0) {
            return nullptr;
        }
    }
    const bool is_sound = set_size(font->face(), measuring_size) && font->pixels_per_em() > 0;
    return is_sound ? std::move(font) : nullptr;
}

bool Font::has(char32_t letter) const {
    return FT_Get_Char_Index(face(), letter) != 0;
}

float Font::pixels_per_em() const {
    return face()->size->metrics.y_ppem;
}

float Font::ascent() const {
    return static_cast<float>(face()->size->metrics.ascender) / 64 / pixels_per_em();
}

float Font::height() const {
    const float descent = static_cast<float>(face()->size->metrics.descender) / 64;
    return std::clamp(ascent() - descent / pixels_per_em(), 0.5f, 3.0f);
}

Font::Picture Font::draw(std::uint32_t glyph, int pixels_per_em) const {
    FT_Face face = drawn_.get();
    const FT_Int32 flags = FT_LOAD_RENDER | FT_LOAD_COLOR | FT_LOAD_NO_HINTING |
                           (FT_IS_SCALABLE(face) ? FT_LOAD_NO_BITMAP : 0);
    if (!set_size(face, pixels_per_em) || FT_Load_Glyph(face, glyph, flags) != 0) {
        return {};
    }
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const bool has_colours = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    if (std::max(bitmap.width, bitmap.rows) > largest_glyph || bitmap.pitch < 0 ||
        (!has_colours && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY)) {
        return {};
    }
    const float em = face->size->metrics.y_ppem;
    Picture picture{image_of(bitmap), Vec2(face->glyph->bitmap_left, -face->glyph->bitmap_top) / em,
                    Vec2(bitmap.width, bitmap.rows) / em, has_colours};
    // The canvas has no mipmaps.
    for (int size = face->size->metrics.y_ppem;
         size >= 2 * pixels_per_em && std::min(picture.image.width, picture.image.height) > 1;
         size /= 2) {
        picture.image = halved(picture.image);
    }
    return picture;
}

} // namespace romp::ui
