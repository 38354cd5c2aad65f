// One font file, as FreeType reads it: which letters it has, and pictures of its glyphs.
#pragma once

#include "assets/image.hpp"
#include "base/math.hpp"

#include <memory>
#include <span>

struct FT_FaceRec_; // NOLINT(readability-identifier-naming): it is FreeType's.
struct FT_LibraryRec_;

namespace romp::ui {

class Font {
public:
    struct Picture {
        Image image;
        Vec2 corner{}; ///< From the pen to its top left, in ems, as is its size.
        Vec2 size{};
        bool has_colours = false;
    };

    /// `file` must outlive it. Null if it isn't a font.
    static std::unique_ptr<Font> open(std::span<const unsigned char> file);

    /// No other font has had it.
    std::uint32_t serial() const { return serial_; }
    bool has(char32_t letter) const;
    /// In ems.
    float ascent() const;
    float height() const;
    Picture draw(std::uint32_t glyph, int pixels_per_em) const;

    /// For shaping. It measures in 64ths of a pixel, at this many pixels to the em.
    FT_FaceRec_* face() const { return measured_.get(); }
    float pixels_per_em() const;

private:
    struct Closer {
        void operator()(FT_LibraryRec_* library) const;
        void operator()(FT_FaceRec_* face) const;
    };

    std::uint32_t serial_ = 0;
    std::unique_ptr<FT_LibraryRec_, Closer> library_;
    /// Drawing changes a face's size, so it has one of its own.
    std::unique_ptr<FT_FaceRec_, Closer> measured_;
    std::unique_ptr<FT_FaceRec_, Closer> drawn_;
};

} // namespace romp::ui
