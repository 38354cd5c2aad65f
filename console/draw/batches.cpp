#include "draw/batches.hpp"

#include "draw/clipping.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

using format::Batch;

static_assert(sizeof(Projected) * (Batch::most_vertices + 2) <= machine::scratchpad_size);

Projected* projected() {
    return static_cast<Projected*>(machine::scratchpad());
}

[[gnu::always_inline]] inline const Projected& corner_of(Word corners, int which) {
    const Word offset = which == 0 ? (corners & 0xff) << 2 : corners >> (8 * which - 2) & 0x3fc;
    return *reinterpret_cast<const Projected*>(static_cast<const char*>(machine::scratchpad()) +
                                               offset);
}

[[gnu::always_inline]] inline void load_three(const format::Triple& a, const format::Triple& b,
                                              const format::Triple& c) {
    gte::load<gte::vxy0>(a.xy);
    gte::load<gte::vz0>(a.z);
    gte::load<gte::vxy1>(b.xy);
    gte::load<gte::vz1>(b.z);
    gte::load<gte::vxy2>(c.xy);
    gte::load<gte::vz2>(c.z);
}

/// Each depth is stored as a word, which clears the fog.
[[gnu::always_inline]] inline void store_three(Projected* to) {
    gte::store<gte::sxy0>(to[0].pixel);
    gte::store<gte::sxy1>(to[1].pixel);
    gte::store<gte::sxy2>(to[2].pixel);
    gte::store<gte::sz1>(reinterpret_cast<Word&>(to[0].depth));
    gte::store<gte::sz2>(reinterpret_cast<Word&>(to[1].depth));
    gte::store<gte::sz3>(reinterpret_cast<Word&>(to[2].depth));
}

// These two go three at a time, and so may do two more than there are.
void project_painted(const format::PaintedVertex* from, int count) {
    for (Projected *to = projected(), *end = to + count; to < end; to += 3, from += 3) {
        load_three(from[0].place, from[1].place, from[2].place);
        gte::run<gte::project_three>();
        const std::array colours{from[0].colour, from[1].colour, from[2].colour};
        to[0].colour = colours[0];
        to[1].colour = colours[1];
        to[2].colour = colours[2];
        store_three(to);
    }
}

void project_lit(const format::LitVertex* from, Projected* to, int count) {
    for (const Projected* end = to + count; to < end; to += 3, from += 3) {
        load_three(from[0].place, from[1].place, from[2].place);
        gte::run<gte::project_three>();
        const std::array normals{from[0].normal, from[1].normal, from[2].normal};
        store_three(to);
        gte::set<gte::vxy0>(normals[0].xy);
        gte::set<gte::vz0>(normals[0].z);
        gte::set<gte::vxy1>(normals[1].xy);
        gte::set<gte::vz1>(normals[1].z);
        gte::set<gte::vxy2>(normals[2].xy);
        gte::set<gte::vz2>(normals[2].z);
        gte::run<gte::light_three>();
        gte::store<gte::rgb0>(to[0].colour);
        gte::store<gte::rgb1>(to[1].colour);
        gte::store<gte::rgb2>(to[2].colour);
    }
}

/// A colour can only darken a texture, so a textured face fades to black and is given a veil.
[[gnu::noinline]] void add_fog(const Fog& air, const Batch& batch) {
    const Fog fog = air;
    const bool is_veiled = (batch.traits & (Batch::textured | Batch::has_holes)) == Batch::textured;
    const Rgb far = is_veiled                               ? 0
                    : (batch.traits & Batch::textured) != 0 ? as_tint(fog.colour)
                                                            : fog.colour;
    load_vector<gte::far_colour>({static_cast<int>(far << 4 & 0xff0),
                                  static_cast<int>(far >> 4 & 0xff0),
                                  static_cast<int>(far >> 12 & 0xff0)});
    for (Projected& vertex : std::span(projected(), batch.vertex_count)) {
        const int share = fog.at(vertex.depth);
        gte::load<gte::rgbc>(vertex.colour);
        gte::set<gte::ir0>(share);
        gte::run<gte::fog_one>();
        vertex.fog = static_cast<std::uint16_t>(is_veiled ? std::min(share >> 4, 255) : 0);
        gte::store<gte::rgb2>(vertex.colour);
    }
}

enum class Sorting : std::uint8_t { by_farthest, by_middle, by_layer };

/// What the loop over faces needs to know.
struct Job {
    Word* out;
    Word* table; ///< For a layer, its one slot.
    Word screen; ///< Its width and height, as a pixel.
    int bias;
    Rgb veil;
    int wary_within; ///< A face that comes no nearer than this needn't be split.
    int closest;
    int fussiness;
    const Word** put_off;
    int drawn;
};

constexpr int greater_of(int a, int b) {
    return a > b ? a : b;
}

template <int Corners>
[[gnu::noinline]] Word* add_veil(Word* out, Word& slot, Word corners, Rgb colour) {
    int thickest = 0;
    for (int which = 0; which < Corners; ++which) {
        const Projected& corner = corner_of(corners, which);
        thickest |= corner.fog;
        out[2 * which + 1] = polygon | shaded | see_through | (Corners == 4 ? four_corners : 0u) |
                             mixed_colour(0, colour, corner.fog);
        out[2 * which + 2] = corner.pixel;
    }
    if (thickest < 4) {
        return out;
    }
    out[0] = 2 * Corners << 24 | slot;
    slot = machine::link_to(out);
    return out + 2 * Corners + 1;
}

[[gnu::always_inline]] inline bool is_too_close(const Job& job, int a, int b, int c, int d) {
    const int least = -greater_of(greater_of(-a, -b), greater_of(-c, -d));
    const int most = greater_of(greater_of(a, b), greater_of(c, d));
    return least < job.closest || (most - least) * job.fussiness > 2 * least;
}

template <int Corners, bool IsTextured>
[[gnu::always_inline]] inline void add_textures(Word* out, const Word* face) {
    if constexpr (IsTextured) {
        const Word first = face[1];
        const Word second = face[2];
        const Word rest = face[3];
        out[3] = first;
        out[6] = second;
        out[9] = rest;
        if constexpr (Corners == 4) {
            out[12] = rest >> 16;
        }
    }
}

// Each kind of batch has a loop of its own, so that all it needs stays in registers.
template <int Corners, bool IsTextured, Sorting Sorted, bool IsVeiled>
[[gnu::noinline]] void draw_faces(Job& job, const Word* face, const Word* end) {
    constexpr bool is_quad = Corners == 4;
    constexpr int stride = IsTextured ? 3 : 2;
    constexpr Word code =
        polygon | shaded | (is_quad ? four_corners : 0u) | (IsTextured ? with_texture : 0u);
    Word* out = job.out;
    Word* const table = job.table;
    const Word screen = job.screen;
    const int bias = job.bias;
    const int wary = job.wary_within;
    int drawn = 0;
    for (; face != end; face += IsTextured ? 4 : 1) {
        const Word corners = *face;
        const Projected& a = corner_of(corners, 0);
        const Projected& b = corner_of(corners, 1);
        const Projected& c = corner_of(corners, 2);
        const Projected& d = is_quad ? corner_of(corners, 3) : c;
        const Word pa = a.pixel;
        const Word pb = b.pixel;
        const Word pc = c.pixel;
        const Word pd = d.pixel;
        gte::load<gte::sxy0>(a.pixel);
        gte::load<gte::sxy1>(b.pixel);
        gte::load<gte::sxy2>(c.pixel);
        gte::run<gte::winding>();
        // The signs of X and Y are tested together, against each edge of the screen.
        const Word beyond = (screen - pa) & (screen - pb) & (screen - pc) & (screen - pd);
        if ((((pa & pb & pc & pd) | beyond) & 0x8000'8000) != 0) {
            continue;
        }
        if (wary != 0 &&
            ((a.depth - wary) | (b.depth - wary) | (c.depth - wary) | (d.depth - wary)) < 0 &&
            is_too_close(job, a.depth, b.depth, c.depth, d.depth)) [[unlikely]] {
            *job.put_off++ = face;
            continue;
        }
        if (gte::get<gte::mac0>() <= 0) {
            if (!is_quad) {
                continue;
            }
            gte::set<gte::sxy0>(pd);
            gte::run<gte::winding>();
            if (gte::get<gte::mac0>() >= 0) {
                continue;
            }
        }
        const int depth = Sorted == Sorting::by_farthest ? greater_of(greater_of(a.depth, b.depth),
                                                                      greater_of(c.depth, d.depth))
                          : is_quad ? (a.depth + b.depth + c.depth + d.depth) >> 2
                                    : (a.depth + b.depth + c.depth) * 21'845 >> 16;
        Word& slot = table[Sorted == Sorting::by_layer ? 0 : Frame::slot_at(depth + bias)];
        if constexpr (IsVeiled) {
            out = add_veil<Corners>(out, slot, corners, job.veil);
        }
        out[0] = Corners * stride << 24 | slot;
        slot = machine::link_to(out);
        out[1] = a.colour | code;
        out[2] = pa;
        out[1 + stride] = b.colour;
        out[2 + stride] = pb;
        out[1 + 2 * stride] = c.colour;
        out[2 + 2 * stride] = pc;
        if constexpr (is_quad) {
            out[1 + 3 * stride] = d.colour;
            out[2 + 3 * stride] = pd;
        }
        add_textures<Corners, IsTextured>(out, face);
        out += Corners * stride + 1;
        ++drawn;
    }
    job.out = out;
    job.drawn += drawn * (Corners - 2);
}

using FaceLoop = void (*)(Job&, const Word*, const Word*);
struct FaceLoops {
    FaceLoop quads;
    FaceLoop triangles;
};

template <Sorting Sorted>
constexpr std::array<FaceLoops, 3> loops_sorted() {
    // Nothing that is rounded is plain.
    constexpr Sorting plainly = Sorted == Sorting::by_middle ? Sorting::by_farthest : Sorted;
    return {{{draw_faces<4, false, plainly, false>, draw_faces<3, false, plainly, false>},
             {draw_faces<4, true, Sorted, false>, draw_faces<3, true, Sorted, false>},
             {draw_faces<4, true, Sorted, true>, draw_faces<3, true, Sorted, true>}}};
}

/// By sorting, and then plain, textured and veiled.
constexpr std::array face_loops{loops_sorted<Sorting::by_farthest>(),
                                loops_sorted<Sorting::by_middle>(),
                                loops_sorted<Sorting::by_layer>()};

template <class T>
const T* found_at(const View& view, std::uint32_t offset) {
    return format::Slice<T>{offset, 0}.in(&view.part).data();
}

[[gnu::noinline]] void project_runs(const View& view, const Batch& batch, const Transform* bones) {
    gte::set<gte::rgbc>(batch.tint);
    const auto* vertices = found_at<format::LitVertex>(view, batch.vertices);
    const auto* run = found_at<Batch::Run>(view, batch.runs);
    for (int done = 0, count = batch.vertex_count; done < count; done += run++->count) {
        bones[run->bone].load();
        project_lit(vertices + done, projected() + done, run->count);
    }
}

/// The scratchpad has only where it is on the screen.
Place place_of_vertex(const View& view, const Batch& batch, const Transform* bones, int number) {
    if (bones == nullptr) {
        return transformed(found_at<format::PaintedVertex>(view, batch.vertices)[number].place);
    }
    const auto* run = found_at<Batch::Run>(view, batch.runs);
    for (int left = number; left >= run->count; ++run) {
        left -= run->count;
    }
    bones[run->bone].load();
    return transformed(found_at<format::LitVertex>(view, batch.vertices)[number].place);
}

[[gnu::noinline]] void draw_close_faces(Frame& frame, const View& view, const Batch& batch,
                                        const Transform* bones, std::span<const Word*> faces) {
    const bool is_textured = (batch.traits & Batch::textured) != 0;
    const Word* triangles = found_at<Word>(view, batch.faces) + batch.quads * (is_textured ? 4 : 1);
    Clipper clipper(frame, view, batch);
    for (const Word* face : faces) {
        const int count = face < triangles ? 4 : 3;
        const std::array uvs{face[1], face[2], face[3], face[3] >> 16};
        std::array<Clipper::Corner, 4> corners;
        for (int which = 0; which < count; ++which) {
            const Projected& known = corner_of(*face, which);
            clipper.make_corner(
                corners[which],
                place_of_vertex(view, batch, bones, static_cast<int>(&known - projected())),
                known.pixel, known.colour | known.fog << 24, uvs[which]);
        }
        clipper.use_texture(face[1], face[2]);
        clipper.draw(corners[0], corners[1], corners[2]);
        if (count == 4) {
            clipper.draw(corners[1], corners[3], corners[2]);
        }
    }
}

} // namespace

[[gnu::hot]] void draw_batch(Frame& frame, const View& view, const Batch& batch, Depths depths,
                             const Transform* bones) {
    constexpr int most_words = 13;
    constexpr int most_veil_words = 9;
    const bool is_textured = (batch.traits & Batch::textured) != 0;
    const bool is_fogged = depths.farthest > view.fog.start;
    // One with holes can have no veil, so it is left out before it would stand out.
    if (is_fogged && (batch.traits & Batch::has_holes) != 0 &&
        view.fog.at((depths.nearest + depths.farthest) / 2) > Fog::thickest * 3 / 4) {
        return;
    }
    if (!frame.has_room((batch.quads + batch.triangles) *
                        (is_fogged ? most_words + most_veil_words : most_words))) {
        return;
    }
    if (bones == nullptr) {
        project_painted(found_at<format::PaintedVertex>(view, batch.vertices), batch.vertex_count);
    } else {
        project_runs(view, batch, bones);
    }
    if (is_fogged) {
        add_fog(view.fog, batch);
    }

    std::array<const Word*, Batch::most_faces> put_off;
    const int layer = batch.layer;
    Job job;
    job.out = frame.cursor;
    job.table = frame.table + (layer != 0 ? Frame::slot_of_layer(layer) : 0);
    job.screen = pixel(view.width, view.height);
    job.bias = batch.bias;
    job.veil = view.fog.colour;
    job.fussiness = Clipper::fussiness_of(batch, view);
    job.closest = Clipper::closest_whole(batch, view);
    const int wary = greater_of(job.closest, batch.span * job.fussiness / 2);
    job.wary_within = depths.nearest < wary ? wary : 0;
    job.put_off = put_off.data();
    job.drawn = 0;
    const Sorting sorting = layer != 0                             ? Sorting::by_layer
                            : (batch.traits & Batch::rounded) != 0 ? Sorting::by_middle
                                                                   : Sorting::by_farthest;
    const FaceLoops& loops =
        face_loops[static_cast<int>(sorting)][is_textured ? (is_fogged ? 2 : 1) : 0];
    const int shift = is_textured ? 2 : 0;
    const Word* quads = found_at<Word>(view, batch.faces);
    const Word* triangles = quads + (batch.quads << shift);
    const Word* end = triangles + (batch.triangles << shift);
    if (quads != triangles) {
        loops.quads(job, quads, triangles);
    }
    if (triangles != end) {
        loops.triangles(job, triangles, end);
    }
    frame.cursor = job.out;
    frame.triangles += job.drawn;
    frame.lit_textured_triangles += is_textured ? job.drawn : 0;
    if (job.put_off != put_off.data()) {
        draw_close_faces(frame, view, batch, bones, {put_off.data(), job.put_off});
    }
}

} // namespace romp::console::draw
