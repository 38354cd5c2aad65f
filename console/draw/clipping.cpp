#include "draw/clipping.hpp"

namespace romp::console::draw {
namespace {

constexpr Word behind_near_plane = 16;

Word halfway(Word a, Word b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f'7f7f);
}

int gap_between(int a, int b) {
    return a < b ? b - a : a - b;
}

} // namespace

Clipper::Clipper(Frame& frame, const View& view, const format::Batch& batch)
    : frame_(frame), view_(view), batch_(batch), focal_length_(view.focal_length),
      near_(std::max(view.focal_length / 8, 16)), fussiness_(fussiness_of(batch, view)) {}

void Clipper::project(Corner& corner) const {
    const auto [x, y, z] = corner.place;
    const int half_width = view_.width / 2;
    const int half_height = view_.height / 2;
    if (z >= near_) {
        const std::int64_t scale = (focal_length_ << 16) / z;
        const int across = static_cast<int>(x * scale >> 16);
        const int down = static_cast<int>(y * scale >> 16);
        corner.x = half_width + across;
        corner.y = half_height + down;
        corner.outside = (across < -half_width ? 1 : 0) | (across > half_width ? 2 : 0) |
                         (down < -half_height ? 4 : 0) | (down > half_height ? 8 : 0);
        return;
    }
    const int across = x * focal_length_;
    const int down = y * focal_length_;
    corner.outside = behind_near_plane | (across < -half_width * z ? 1 : 0) |
                     (across > half_width * z ? 2 : 0) | (down < -half_height * z ? 4 : 0) |
                     (down > half_height * z ? 8 : 0);
}

void Clipper::make_corner(Corner& corner, const Place& place, Word pixel, Word colour,
                          Word uv) const {
    constexpr int trusted = 1000;
    corner.place = place;
    corner.colour = colour;
    corner.uv = uv & 0xffff;
    project(corner);
    if (2 * place.z > focal_length_ && gap_between(x_of(pixel), 0) < trusted &&
        gap_between(y_of(pixel), 0) < trusted) {
        corner.x = x_of(pixel);
        corner.y = y_of(pixel);
    }
}

bool Clipper::needs_splitting(const Corner& a, const Corner& b) const {
    const int nearest = std::max(std::min(a.place.z, b.place.z), near_);
    const int across =
        std::max(gap_between(a.place.x, b.place.x), gap_between(a.place.y, b.place.y));
    return gap_between(a.place.z, b.place.z) * fussiness_ > 2 * nearest ||
           across * focal_length_ > View::longest_edge * nearest;
}

Clipper::Corner Clipper::middle_of(const Corner& a, const Corner& b) const {
    Corner middle;
    middle.place = {(a.place.x + b.place.x) >> 1, (a.place.y + b.place.y) >> 1,
                    (a.place.z + b.place.z) >> 1};
    middle.colour = halfway(a.colour, b.colour);
    middle.uv = halfway(a.uv, b.uv);
    project(middle);
    return middle;
}

Clipper::Corner Clipper::crossing(const Corner& inside, const Corner& behind) const {
    const int share = 256 * (inside.place.z - near_) / (inside.place.z - behind.place.z);
    const auto along = [share](int from, int to) { return from + ((to - from) * share >> 8); };
    Corner made;
    made.place = {along(inside.place.x, behind.place.x), along(inside.place.y, behind.place.y),
                  near_};
    made.colour = mixed_colour(inside.colour, behind.colour, share) | (inside.colour & 0xff00'0000);
    made.uv = mixed_colour(inside.uv, behind.uv, share);
    project(made);
    return made;
}

void Clipper::draw(const Corner& a, const Corner& b, const Corner& c) {
    const Place& at = a.place;
    const Place u{b.place.x - at.x, b.place.y - at.y, b.place.z - at.z};
    const Place v{c.place.x - at.x, c.place.y - at.y, c.place.z - at.z};
    if (std::int64_t{u.y * v.z - u.z * v.y} * at.x + std::int64_t{u.z * v.x - u.x * v.z} * at.y +
            std::int64_t{u.x * v.y - u.y * v.x} * at.z >
        0) {
        split(a, b, c);
    }
}

void Clipper::split(const Corner& a, const Corner& b, const Corner& c) {
    if ((a.outside & b.outside & c.outside) != 0) {
        return;
    }
    const int edges = (needs_splitting(a, b) ? 1 : 0) | (needs_splitting(b, c) ? 2 : 0) |
                      (needs_splitting(c, a) ? 4 : 0);
    if (edges == 0) {
        return ((a.outside | b.outside | c.outside) & behind_near_plane) != 0 ? clip(a, b, c)
                                                                              : send(a, b, c);
    }
    // It is turned so that the first edge is split, and the last only if all are.
    const bool starts_at_b = edges == 2 || edges == 6;
    const bool starts_at_c = edges == 4 || edges == 5;
    const Corner& p = starts_at_b ? b : starts_at_c ? c : a;
    const Corner& q = starts_at_b ? c : starts_at_c ? a : b;
    const Corner& r = starts_at_b ? a : starts_at_c ? b : c;
    const Corner pq = middle_of(p, q);
    if ((edges & (edges - 1)) == 0) {
        split(p, pq, r);
        return split(pq, q, r);
    }
    const Corner qr = middle_of(q, r);
    split(pq, q, qr);
    if (edges == 7) {
        const Corner rp = middle_of(r, p);
        split(p, pq, rp);
        split(rp, qr, r);
        split(pq, qr, rp);
    } else {
        split(p, pq, qr);
        split(p, qr, r);
    }
}

void Clipper::clip(const Corner& a, const Corner& b, const Corner& c) {
    std::array<Corner, 4> kept;
    int count = 0;
    const Corner* from = &c;
    for (const Corner* to : {&a, &b, &c}) {
        const bool is_behind = (to->outside & behind_near_plane) != 0;
        if (((from->outside ^ to->outside) & behind_near_plane) != 0) {
            kept[count++] = is_behind ? crossing(*from, *to) : crossing(*to, *from);
        }
        if (!is_behind) {
            kept[count++] = *to;
        }
        from = to;
    }
    for (int last = 2; last < count; ++last) {
        send(kept[0], kept[last - 1], kept[last]);
    }
}

void Clipper::send(const Corner& a, const Corner& b, const Corner& c) {
    const bool is_textured = (batch_.traits & format::Batch::textured) != 0;
    const int depth = (batch_.traits & format::Batch::rounded) != 0
                          ? (a.place.z + b.place.z + c.place.z) / 3
                          : std::max({a.place.z, b.place.z, c.place.z});
    const int slot = batch_.layer != 0 ? Frame::slot_of_layer(batch_.layer)
                                       : Frame::slot_at(depth + batch_.bias);
    const auto add = [&](Word code, int stride, auto colour_of) {
        Word* const out = frame_.add(slot, 3 * stride);
        out[0] = polygon | shaded | code | colour_of(a);
        out[1] = pixel(a.x, a.y);
        out[stride] = colour_of(b);
        out[stride + 1] = pixel(b.x, b.y);
        out[2 * stride] = colour_of(c);
        out[2 * stride + 1] = pixel(c.x, c.y);
        return out;
    };
    const auto own_colour = [](const Corner& corner) { return corner.colour & 0xff'ffff; };
    if ((a.colour | b.colour | c.colour) >> 26 != 0) {
        add(see_through, 2, [this](const Corner& corner) {
            return mixed_colour(0, view_.fog.colour, static_cast<int>(corner.colour >> 24));
        });
    }
    ++frame_.triangles;
    if (!is_textured) {
        add(0, 2, own_colour);
        return;
    }
    Word* const out = add(with_texture, 3, own_colour);
    out[2] = a.uv | palette_;
    out[5] = b.uv | page_;
    out[8] = c.uv;
    ++frame_.lit_textured_triangles;
}

} // namespace romp::console::draw
