// The baseline of `playstation`. It takes the console over in the first tick, and draws lit,
// textured tori with no clipping, culling, bones or gameplay.
#pragma once

#include <string_view>

namespace romp {

inline constexpr std::string_view bare_loop_cpp = R"cpp(
#include "draw/view.hpp"
#include "play/program.hpp"

using namespace romp::console;
using namespace romp::console::draw;

std::span<const CompiledScript> romp::console::compiled_scripts() {
    static const CompiledScript idle[16] = {
#define IDLE {"", [](romp::Thing) {}}, {"", [](romp::Thing) {}}
        IDLE, IDLE, IDLE, IDLE, IDLE, IDLE, IDLE, IDLE};
    return idle;
}

struct Seen {
    Word pixel, colour, depth;
};

void romp::start() {
    static format::LitVertex vertices[66];
    static Word faces[128];
    for (int at = 0; at < 64; ++at) {
        const Vec round = direction_of(at / 8 * 8192);
        const Vec tube = direction_of(at % 8 * 8192);
        const Vec normal{round.x * tube.x, round.z * tube.x, tube.z};
        const auto scaled = [](Vec v, int by) {
            return format::Triple::of((v.x * by).round(), (v.y * by).round(), (v.z * by).round());
        };
        vertices[at] = {scaled(Vec{round.x, round.z, 0} * 2 + normal, 40), scaled(normal, 4096)};
        const int next = at / 8 * 8 + (at + 1) % 8;
        faces[2 * at] = at | next << 8 | (at + 8) % 64 << 16;
        faces[2 * at + 1] = next | (next + 8) % 64 << 8 | (at + 8) % 64 << 16;
    }
    const Matrix unturned = Matrix::of_rows({4096, 0, 0}, {0, 4096, 0}, {0, 0, 4096});
    Transform{unturned, {}, unturned}.load();
    unturned.load<gte::light_colours>();
    load_vector<gte::ambient_light>({2000, 2000, 2000});
    gte::control<gte::screen_x>(160 << 16);
    gte::control<gte::screen_y>(120 << 16);
    gte::control<gte::focal_length>(226);
    gte::set<gte::rgbc>(0x34808080);
    Seen* const seen = static_cast<Seen*>(machine::scratchpad());
    for (;;) {
        do {
            for (; machine::samples_waiting() > 0; machine::next_sample()) {
            }
        } while (!machine::is_ready_for_frame());
        Frame frame;
        Word* out = frame.cursor;
        for (int torus = 0; torus < 28; ++torus) {
            load_vector<gte::translation>({torus % 8 * 260 - 910, torus / 8 * 260 - 390, 1600});
            for (int at = 0; at < 64; at += 3) {
#define EACH(n, what) gte::load<gte::vxy##n>(vertices[at + n].what.xy); \
                      gte::load<gte::vz##n>(vertices[at + n].what.z);
                EACH(0, place) EACH(1, place) EACH(2, place)
                gte::run<gte::project_three>();
                gte::store<gte::sxy0>(seen[at].pixel);
                gte::store<gte::sxy1>(seen[at + 1].pixel);
                gte::store<gte::sxy2>(seen[at + 2].pixel);
                gte::store<gte::sz1>(seen[at].depth);
                gte::store<gte::sz2>(seen[at + 1].depth);
                gte::store<gte::sz3>(seen[at + 2].depth);
                EACH(0, normal) EACH(1, normal) EACH(2, normal)
                gte::run<gte::light_three>();
                gte::store<gte::rgb0>(seen[at].colour);
                gte::store<gte::rgb1>(seen[at + 1].colour);
                gte::store<gte::rgb2>(seen[at + 2].colour);
            }
            for (const Word face : faces) {
                const Seen &a = seen[face & 255], &b = seen[face >> 8 & 255], &c = seen[face >> 16];
                gte::load<gte::sxy0>(a.pixel);
                gte::load<gte::sxy1>(b.pixel);
                gte::load<gte::sxy2>(c.pixel);
                gte::run<gte::winding>();
                if (gte::get<gte::mac0>() > 0) {
                    Word& slot = frame.table[(a.depth + b.depth + c.depth) >> 3];
                    out[0] = 9 << 24 | slot;
                    slot = machine::link_to(out);
                    out[1] = a.colour, out[2] = a.pixel, out[3] = 0;
                    out[4] = b.colour, out[5] = b.pixel, out[6] = 15 << 16 | 15;
                    out[7] = c.colour, out[8] = c.pixel, out[9] = 15 << 8;
                    out += 10;
                }
            }
        }
        frame.lit_textured_triangles = frame.triangles = (out - frame.cursor) / 10;
        frame.send(0);
    }
}
)cpp";

} // namespace romp
