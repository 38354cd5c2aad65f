#include "draw/frame.hpp"

namespace romp::console::draw {
namespace {

constexpr int frame_words = format::frame_memory / 4;
constexpr int kept_for_the_hud = 2560;
constexpr int longest_packet = 16;
constexpr Word set_mode = 0xe100'0000;

Word* next_frame_memory() {
    static bool is_second = false;
    is_second = !is_second;
    return reinterpret_cast<Word*>(machine::spare_memory().last(2 * format::frame_memory).data()) +
           (is_second ? frame_words : 0);
}

/// With interlace, the lines that are being shown must be left alone.
Word without_dither(Blend blend) {
    constexpr Word draws_anywhere = 1 << 10;
    return set_mode | static_cast<Word>(blend) |
           (machine::resolution() == format::Resolution::low ? draws_anywhere : 0);
}

} // namespace

Frame::Frame()
    : table(next_frame_memory()), cursor(table + sky + 1),
      world_end_(table + frame_words - kept_for_the_hud),
      end_(table + frame_words - longest_packet), last_overlay_(cursor) {
    machine::clear_ordering_table({table, sky + 1});
    table[0] = machine::link_to(cursor);
    *cursor++ = 1 << 24 | machine::last_link;
    *cursor++ = without_dither(Blend::half);
}

void Frame::send(Rgb background) {
    format::Report& report = machine::report();
    report.triangles += triangles;
    report.lit_textured_triangles += lit_textured_triangles;
    report.crowded_frames += is_crowded_ ? 1 : 0;
    machine::send_frame(&table[sky], background);
}

Word* Frame::add(int slot, int words) {
    Word* const packet = cursor;
    if (packet + words >= (slot == overlay ? end_ : world_end_)) {
        is_crowded_ = true;
        return end_;
    }
    cursor += words + 1;
    Word& before = slot == overlay ? *last_overlay_ : table[slot];
    *packet = words << 24 | (before & machine::last_link);
    before = (before & ~machine::last_link) | machine::link_to(packet);
    last_overlay_ = slot == overlay ? packet : last_overlay_;
    return packet + 1;
}

void Frame::fill(int slot, const Rectangle& area, Rgb colour) {
    if (area.right > area.left && area.bottom > area.top) {
        Word* out = add(slot, 3);
        out[0] = 0x6000'0000 | colour;
        out[1] = pixel(area.left, area.top);
        out[2] = pixel(area.right - area.left, area.bottom - area.top);
    }
}

void Frame::fill(int slot, const Rectangle& area, Rgb colour, Blend blend) {
    *add(slot, 1) = without_dither(blend);
    fill(slot, area, colour | see_through);
}

void Frame::shade(int slot, const Rectangle& area, const std::array<Rgb, 4>& colours) {
    Word* out = add(slot, 8);
    for (int corner = 0; corner < 4; ++corner) {
        out[2 * corner] = polygon | four_corners | shaded | colours[corner];
        out[2 * corner + 1] =
            pixel(corner % 2 == 0 ? area.left : area.right, corner < 2 ? area.top : area.bottom);
    }
}

void Frame::paste(int slot, const Rectangle& area, const format::Texture& texture, Word colour,
                  Blend blend) {
    // When it is stretched, its last pixels would round to the texture next door.
    const int spare = area.right - area.left > texture.width ? 1 : 0;
    const Word first = texture.u | texture.v << 8;
    const Word across = texture.width - spare;
    const Word down = (texture.height - (area.bottom - area.top > texture.height ? 1 : 0)) << 8;
    Word* out = add(slot, 9);
    out[0] = polygon | four_corners | with_texture | colour;
    out[1] = pixel(area.left, area.top);
    out[2] = first | texture.palette << 16;
    out[3] = pixel(area.right, area.top);
    out[4] = (first + across) | ((texture.page & ~0x60) | static_cast<Word>(blend)) << 16;
    out[5] = pixel(area.left, area.bottom);
    out[6] = first + down;
    out[7] = pixel(area.right, area.bottom);
    out[8] = first + across + down;
}

} // namespace romp::console::draw
