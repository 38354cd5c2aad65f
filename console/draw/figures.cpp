// What moves. Each vertex rides on one bone, and a face may join several.
#include "draw/batches.hpp"
#include "draw/world.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

using format::BonePose;
using format::Look;

constexpr struct {
    Tick fade = 7; ///< From one clip to the next.
    int shadow_lift = 3;
    int shadow_lead = 44;
    int shadow_height = 3 * format::units_a_metre; ///< From this high up, there is none.
    int shadow_reach = 30 * format::units_a_metre;
    Rgb shadow = 0x30'4850;
} figure_tuning;

/// Two frames, and how many eighths of the way it is from one to the other.
struct Moment {
    int from = 0;
    int to = 0;
    int eighths = 0;
};

/// `place` counts 256ths of a frame.
Moment moment_of(const format::Clip& clip, std::int64_t wide_place, int loop_frame) {
    const auto place = static_cast<std::uint32_t>(std::max<std::int64_t>(wide_place, 0));
    const int last = clip.frames - 1;
    int frame = static_cast<int>(place >> 8);
    if (frame > last) {
        frame =
            loop_frame > last ? last : loop_frame + (frame - loop_frame) % (last + 1 - loop_frame);
    }
    const int first = static_cast<int>(clip.first_frame);
    return {first + frame, first + (frame < last ? frame + 1 : std::min(loop_frame, last)),
            static_cast<int>(place >> 5 & 7)};
}

Moment moment_of(const Figure& figure, std::span<const format::Clip> clips, Tick now) {
    const auto found = std::ranges::find(clips, figure.clip, &format::Clip::name);
    if (figure.clip != 0 && found != clips.end()) {
        const Number along = found->is_by_distance != 0 ? figure.metres : figure.clip_seconds;
        const std::int64_t place = std::int64_t{along.raw()} * found->rate >> 24;
        if (found->is_imported != 0) {
            return moment_of(*found, place, figure.clip_loops ? 0 : format::Clip::never);
        }
        if (found->loop_frame != format::Clip::never || place >> 8 < found->frames) {
            return moment_of(*found, place, found->loop_frame);
        }
    }
    return moment_of(clips[0], std::int64_t{now} * (clips[0].rate / ticks_per_second) >> 8, 0);
}

/// Figures have no ids, but seldom change places in their list, and a mistake is only a hard cut.
void fade_between_clips(Moment& moment, const Figure& figure, int index, Tick now) {
    struct Memory {
        std::uint16_t look;
        Name clip;
        int shown;
        int left;
        Tick changed;
        Tick seen;
    };
    static std::array<Memory, Sight::most_figures> memories;
    Memory& memory = memories[index];
    if (memory.look != figure.look || now < memory.seen || now > memory.seen + 4 || now < 4) {
        memory = {figure.look, figure.clip, moment.from, 0, now - figure_tuning.fade, now};
    } else if (memory.clip != figure.clip) {
        memory = {figure.look, figure.clip, moment.from, memory.shown, now - 1, now};
    }
    memory.shown = moment.from;
    memory.seen = now;
    if (const Tick age = now - memory.changed; age < figure_tuning.fade) {
        moment = {memory.left, moment.from, 8 * age / figure_tuning.fade};
    }
}

/// The figure's own transform must be loaded.
[[gnu::always_inline]] inline void place_bone(Transform& bone, const std::array<Word, 6>& pose) {
    std::array<Place, 3> axes;
    std::array<Place, 3> lights;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
        gte::set<gte::vxy0>(pose[axis]);
        gte::set<gte::vz0>(pose[4 + axis / 2] >> axis % 2 * 16);
        axes[axis] = multiplied<gte::rotate>();
        lights[axis] = multiplied<gte::rotate_by_lights>();
    }
    gte::set<gte::vxy0>(pose[3]);
    gte::set<gte::vz0>(pose[5] >> 16);
    bone = {Matrix::of_columns(axes[0], axes[1], axes[2]), multiplied<gte::transform>(),
            Matrix::of_columns(lights[0], lights[1], lights[2])};
}

[[gnu::noinline]] void place_bones(std::span<Transform> bones, const BonePose* from,
                                   const BonePose* to, int eighths) {
    for (Transform& bone : bones) {
        std::array<Word, 6> pose;
#pragma GCC unroll 6
        for (int each = 0; each < 6; ++each) {
            Word word = from->words[each];
            if (eighths != 0) {
                const Word first = word;
                const Word second = to->words[each];
#pragma GCC unroll 3
                for (int bit = 1; bit < 8; bit *= 2) {
                    word = (word + ((eighths & bit) != 0 ? second : first)) >> 1 & 0x7fff'7fff;
                }
            }
            pose[each] = (word + 0x4000'4000) ^ 0x8000'8000;
        }
        place_bone(bone, pose);
        ++from;
        ++to;
    }
}

/// It takes the figure's turn as one more bone.
void turn_to(const Figure& figure) {
    const auto share = [](Number number) { return (number.raw() + 8) >> 4; };
    const Vec ahead = direction_of(figure.yaw);
    const Number tip = figure.pitch == 0 ? 0 : sine(figure.pitch);
    const Number rise = figure.pitch == 0 ? 1 : cosine(figure.pitch);
    const Vec up{ahead.x * tip, rise, ahead.z * tip};
    const Vec shift = figure.pitch == 0 ? Vec{} : (Vec{0, 1, 0} - up) * figure.pivot;
    Transform turned;
    place_bone(turned,
               {pixel(share(ahead.z), 0), pixel(share(up.x), share(up.y)),
                pixel(share(ahead.x * rise), -share(tip)),
                pixel(shift.x.raw() >> 8, shift.y.raw() >> 8), pixel(-share(ahead.x), share(up.z)),
                pixel(share(ahead.z * rise), shift.z.raw() >> 8)});
    turned.load();
}

void draw_shadow(Frame& frame, const View& view, const Figure& figure, int radius) {
    const int drop = std::max((figure.position.y - figure.floor).raw() >> 8, 0);
    const Place middle = transformed(format::Triple::of(0, figure_tuning.shadow_lift - drop, 0));
    if (drop >= figure_tuning.shadow_height || middle.z < 4 * radius + view.focal_length ||
        !view.may_see(middle, radius)) {
        return;
    }
    const format::Texture& texture = view.sticker(format::Sticker::shadow);
    const int slot = Frame::slot_at(middle.z - std::min(radius, figure_tuning.shadow_lead));
    Word* const packet = frame.cursor;
    frame.paste(slot, {0, 0, 999, 999}, texture,
                mixed_colour(figure_tuning.shadow, 0,
                             std::max(256 * drop / figure_tuning.shadow_height,
                                      view.fog.at(middle.z) >> 4)) |
                    see_through,
                Blend::subtract);
    for (int corner = 0; corner < 4 && frame.cursor != packet; ++corner) {
        const format::Triple place =
            format::Triple::of(corner % 2 == 0 ? -radius : radius, figure_tuning.shadow_lift - drop,
                               corner < 2 ? -radius : radius);
        gte::set<gte::vxy0>(place.xy);
        gte::set<gte::vz0>(place.z);
        gte::run<gte::project_one>();
        gte::store<gte::sxy2>(packet[2 + 2 * corner]);
    }
    frame.triangles += 2;
}

} // namespace

void draw_figures(Frame& frame, const View& view, const Sight& sight) {
    const auto looks = view[view.part.looks];
    for (int index = 0; index < sight.figures.size(); ++index) {
        const Figure& figure = sight.figures[index];
        const Look& look = looks[figure.look];
        const Place origin = view.place_of(figure.position);
        view.move_to(origin);
        if (figure.has_shadow && origin.z < figure_tuning.shadow_reach && origin.z > 0) {
            draw_shadow(frame, view, figure, look.shadow_radius);
        }
        const Place middle = transformed(look.shape.middle);
        const int radius = look.shape.radius;
        const format::Detail* detail =
            view.may_see(middle, radius) ? view.detail_of(look.shape, middle) : nullptr;
        if (detail == nullptr) {
            continue;
        }
        Moment moment = moment_of(figure, view[look.clips], sight.now);
        if (look.bones > 4 && detail != view[look.shape.details].data()) {
            moment.eighths = 0;
        } else if (look.bones > 4) {
            fade_between_clips(moment, figure, index, sight.now);
        }
        turn_to(figure);
        std::array<Transform, Look::most_bones> bones;
        const BonePose* poses = view[look.poses].data();
        place_bones(std::span(bones).first(look.bones), poses + moment.from * look.bones,
                    poses + moment.to * look.bones, moment.eighths);
        for (const format::Batch& batch : view[detail->batches]) {
            draw_batch(frame, view, batch, {middle.z - radius, middle.z + radius}, bones.data());
        }
    }
}

} // namespace romp::console::draw
