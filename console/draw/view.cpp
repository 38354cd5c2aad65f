#include "draw/view.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

/// Of a picture that is 240 high, and sees 56 degrees.
constexpr int usual_focal_length = 226;

int share_of(Number number) {
    return (number.raw() + 8) >> 4;
}

int units_in(Number metres) {
    return metres.raw() >> 8;
}

} // namespace

View::View(const format::PicturePart& cooked, const Sight& sight)
    : part(cooked), width(format::screen_width(cooked.resolution)),
      height(format::screen_height(cooked.resolution)), eye(sight.eye) {
    const Vec way = sight.target - sight.eye;
    yaw = yaw_of(way);
    pitch = turn_between(0, arc_tangent(way.y, flat(way).length()));
    const Vec level = direction_of(yaw);
    const Number rise = sine(plus(0, pitch));
    const Number run = cosine(plus(0, pitch));
    axes_ = {{{-share_of(level.z), 0, share_of(level.x)},
              {share_of(level.x * rise), -share_of(run), share_of(level.z * rise)},
              {share_of(level.x * run), share_of(rise), share_of(level.z * run)}}};
    rotation = Matrix::of_rows(axes_[0], axes_[1], axes_[2]);
    origin_ = place_of(Vec{});

    const Angle half = std::clamp<Angle>(sight.field_of_view, angle_of(10), angle_of(120)) / 2;
    focal_length = (cosine(half) / sine(half) * (height / 2)).round();
    depth_a_span = focal_length * 256 / longest_edge + 1;
    remoteness_ = std::min(256 * usual_focal_length * (height / 240) / focal_length, 400);
    const Angle half_across = arc_tangent(width / 2, focal_length);
    // They lean out a little, since they are rounded.
    side_ = {cosine(half_across).raw() >> 8, 0, (sine(half_across).raw() >> 8) + 2};
    top_ = {0, cosine(half).raw() >> 8, (sine(half).raw() >> 8) + 2};
    gte::control<gte::screen_x>(width << 15);
    gte::control<gte::screen_y>(height << 15);
    gte::control<gte::focal_length>(focal_length);
    set_up_air(sight.fog);
}

void View::set_up_air(const Mist& mist) {
    const format::Air& air = part.air;
    const auto vector_in = [](const std::int32_t* entries) {
        return Place{entries[0], entries[1], entries[2]};
    };
    lights = Matrix::of_rows(vector_in(air.to_sun.data()), {0, format::unit_share, 0},
                             {-axes_[2].x, -axes_[2].y, -axes_[2].z});
    load_vector<gte::ambient_light>(vector_in(air.ambient.data()));
    Matrix::of_rows(vector_in(&air.lights[0]), vector_in(&air.lights[3]), vector_in(&air.lights[6]))
        .load<gte::light_colours>();

    fog.colour = mist.is_set && mist.has_colour ? rgb_of(mist.colour) : air.fog;
    if (mist.is_set || air.fog_end > 0) {
        fog.start = mist.is_set ? std::max(units_in(mist.near), 0) : air.fog_start;
        fog.end = std::max(mist.is_set ? units_in(mist.far) : air.fog_end, fog.start + 1);
        fog.rate = (Fog::thickest << 12) / (fog.end - fog.start);
        reach = std::min(reach, fog.end);
    }
}

Place View::place_of(const Vec& point) const {
    const Vec from_eye = point - eye;
    const auto along = [&](const Place& axis) {
        return static_cast<int>((std::int64_t{axis.x} * from_eye.x.raw() +
                                 std::int64_t{axis.y} * from_eye.y.raw() +
                                 std::int64_t{axis.z} * from_eye.z.raw()) >>
                                20);
    };
    return {along(axes_[0]), along(axes_[1]), along(axes_[2])};
}

Place View::place_of(const format::District& district) const {
    const auto [x, y, z] = district.origin;
    gte::set<gte::vxy0>(pixel(x, y));
    gte::set<gte::vz0>(z);
    const Place turned = multiplied<gte::rotate_exactly>();
    return {origin_.x + turned.x, origin_.y + turned.y, origin_.z + turned.z};
}

const format::Detail* View::detail_of(const format::Chunk& chunk, const Place& middle) const {
    const int depth = middle.z * remoteness_ >> 8;
    for (const format::Detail& detail : (*this)[chunk.details]) {
        if (depth < detail.until) {
            return &detail;
        }
    }
    return nullptr;
}

} // namespace romp::console::draw
