// The part of a cooked level that the renderer reads. What it sends to the chips is laid out as
// they take it.
#pragma once

#include "common.hpp"
#include "video.hpp"

#include <array>

namespace romp::console::format {

/// Lengths are in these, so a mesh reaches 128 m from its origin.
inline constexpr int units_a_metre = 256;
/// Of a rotation's entries, a normal and a light.
inline constexpr int unit_share = 4096;
/// Nothing is drawn beyond this.
inline constexpr int farthest_drawn = 150 * units_a_metre;

/// 0xBBGGRR. Over a texture, 128 leaves a channel as it is.
using Rgb = std::uint32_t;

/// Three numbers of 16 bits.
struct Triple {
    std::uint32_t xy = 0;
    std::uint32_t z = 0;

    static constexpr Triple of(int x, int y, int z) {
        return {static_cast<std::uint16_t>(x) | static_cast<std::uint32_t>(y) << 16,
                static_cast<std::uint16_t>(z)};
    }
};

/// A rectangle of video memory.
struct Texture {
    std::uint8_t u = 0;
    std::uint8_t v = 0;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    std::uint16_t palette = 0;
    /// With its depth. It is set to add to what is behind, which only a see-through packet does.
    std::uint16_t page = 0;
};

struct PaintedVertex {
    Triple place;
    Rgb colour = 0;
};

struct LitVertex {
    Triple place;
    Triple normal;
};

/// Vertices that are transformed together into the scratchpad, and the faces between them.
///
/// A face is a word with a byte for each corner, which is three times its vertex's number. They run
/// clockwise, and a quad's fourth is across from its first. With a texture, three more words
/// follow: U, V and the palette; U, V and the page; and the last two pairs of U and V.
struct Batch {
    static constexpr int most_vertices = 83;
    static constexpr int most_faces = 160;
    static constexpr int most_layers = 12;

    enum Trait : std::uint8_t {
        textured = 1 << 0,
        has_holes = 1 << 1,
        /// Its faces are sorted by their middles. Scenery's go by their farthest corners, so that
        /// whatever stands on one or before one is drawn over it.
        rounded = 1 << 2,
    };
    /// So many vertices, which move with one bone.
    struct Run {
        std::uint8_t bone = 0;
        std::uint8_t count = 0;
    };

    std::uint32_t vertices = 0; ///< These three are offsets into the part.
    std::uint32_t faces = 0;    ///< The quads, and then the triangles.
    std::uint32_t runs = 0;     ///< 0 if the vertices are painted, and otherwise they are lit.
    Rgb tint = 0;               ///< Of lit ones.
    std::uint8_t vertex_count = 0;
    std::uint8_t quads = 0;
    std::uint8_t triangles = 0;
    std::uint8_t traits = 0;
    std::int16_t bias = 0;  ///< It is sorted as if it were this much farther off.
    std::uint16_t span = 0; ///< Its longest edge or diagonal.
    /// Unless this is 0, nothing can be behind it but what has a lower one, and depth is ignored.
    std::uint16_t layer = 0;
    /// An edge is split if its ends differ in depth by more than 2 / this of the nearer one's.
    std::uint16_t fussiness = 0;
};

/// A picture that always faces the eye.
struct Cutout {
    Triple middle;
    Texture texture;
    Rgb colour = 0;
    std::uint16_t half_width = 0;
    std::uint16_t half_height = 0;
};

/// One level of detail.
struct Detail {
    std::int32_t until = 0; ///< The depth of the middle, at the usual field of view.
    Slice<Batch> batches;
    Slice<Cutout> cutouts;
};

/// What is culled as one.
struct Chunk {
    Triple middle;
    std::int32_t radius = 0;
    Slice<Detail> details; ///< The finest first. Beyond the last, it isn't drawn.
};

/// Chunks that lie together, and share an origin.
struct District {
    /// So far apart that turning one loses nothing to rounding, and no cracks open between them.
    static constexpr int spacing = unit_share;

    std::array<std::int32_t, 3> origin{}; ///< In spacings.
    Triple middle;
    std::int32_t radius = 0;
    Slice<Chunk> chunks;
};

/// Which districts can be seen from each square of a grid.
struct Visibility {
    std::int32_t x = 0; ///< In whole metres, as is the cell.
    std::int32_t z = 0;
    std::int32_t cell = 1;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    Slice<std::int32_t> ceilings; ///< From above a square's, anything may be seen.
    Slice<std::uint8_t> bits;     ///< Whole bytes for each square.
};

/// A bone's three axes and its origin: first each one's X and Y, and then the four Zs. With `bias`
/// added they are 15 bits each, so two can be averaged a word at a time.
struct BonePose {
    static constexpr int bias = 0x4000;

    std::array<std::uint32_t, 6> words{};
};

struct Clip {
    static constexpr std::uint16_t never = 0xffff;

    Name name = 0;
    std::uint32_t first_frame = 0;
    std::uint16_t frames = 0;
    /// Where it goes on from, after its last. A toy's clip that `never` does goes back to rest, and
    /// an imported one starts again if it is asked to.
    std::uint16_t loop_frame = 0;
    std::int32_t rate = 0; ///< Frames a second, or a metre, in 16.16.
    std::uint16_t is_by_distance = 0;
    std::uint16_t is_imported = 0;
};

struct Look {
    static constexpr int most_bones = 20;

    Chunk shape;
    std::int32_t bones = 0;
    std::int32_t shadow_radius = 0;
    Slice<Clip> clips; ///< The first is how it is at rest.
    Slice<BonePose> poses;
};

struct Glyph {
    std::uint32_t letter = 0;
    Texture texture;
    std::int8_t left = 0;
    std::int8_t top = 0;
    std::uint16_t advance = 0;
};

struct Typeface {
    Slice<Glyph> glyphs; ///< In order, starting with all of ASCII from the space on.
    std::int32_t height = 0;
};

enum class Sticker : std::uint8_t {
    // As `SpritePicture`.
    star,
    heart,
    arrow,
    dot,
    ring,
    cross,
    tick,
    drop,
    // The renderer's own.
    shadow,
    puff,
    twinkle,
    corners,
    button,
    clock,
    count,
};

struct Air {
    /// Of the sky's rows of colours, in 65,536ths of a turn above the horizon.
    static constexpr std::array<int, 6> heights{0, 330, 900, 2000, 4600, 16384};
    static constexpr int bearings = 16;

    std::array<std::array<Rgb, bearings>, heights.size()> sky{};
    Rgb lawn = 0;
    Rgb far_lawn = 0;
    Rgb fog = 0;
    std::int32_t fog_start = 0;
    std::int32_t fog_end = 0; ///< 0 for none.

    std::array<std::int32_t, 3> to_sun{};
    std::array<std::int32_t, 3> ambient{};
    /// By channel, what the sun, the sky overhead and a fill from the eye each add.
    std::array<std::int32_t, 9> lights{};
};

struct PicturePart {
    Resolution resolution = Resolution::low;
    Air air;
    Slice<Chunk> heavens; ///< These two are round the eye, wherever that is.
    Slice<Chunk> hills;
    Slice<District> districts;
    Visibility visibility;
    Slice<Look> looks;

    Typeface small;
    Typeface large;
    std::uint32_t on_paper = 0; ///< A palette for glyphs. Their own is white, with a dark rim.
    std::array<Texture, static_cast<std::size_t>(Sticker::count)> stickers{};
};

} // namespace romp::console::format
