// The camera and the air, for one frame. In its space, X is right, Y is down and Z is ahead.
#pragma once

#include "draw/frame.hpp"
#include "machine/gte.hpp"
#include "play/sight.hpp"

namespace romp::console::draw {

struct Place {
    int x;
    int y;
    int z;
};

/// Nine entries, row by row, two to a word.
struct Matrix {
    std::array<Word, 5> words;

    static constexpr Matrix of_columns(const Place& x, const Place& y, const Place& z) {
        return {
            {pixel(x.x, y.x), pixel(z.x, x.y), pixel(y.y, z.y), pixel(x.z, y.z), pixel(z.z, 0)}};
    }
    static constexpr Matrix of_rows(const Place& x, const Place& y, const Place& z) {
        return {
            {pixel(x.x, x.y), pixel(x.z, y.x), pixel(y.y, y.z), pixel(z.x, z.y), pixel(z.z, 0)}};
    }

    template <gte::Control First>
    [[gnu::always_inline]] void load() const {
        const auto [a, b, c, d, e] = words;
        gte::control<First>(a);
        gte::control<First + 1>(b);
        gte::control<First + 2>(c);
        gte::control<First + 3>(d);
        gte::control<First + 4>(e);
    }
};

template <gte::Control First>
[[gnu::always_inline]] inline void load_vector(const Place& vector) {
    const auto [x, y, z] = vector;
    gte::control<First>(x);
    gte::control<First + 1>(y);
    gte::control<First + 2>(z);
}

/// Runs one of the commands that multiply the first vector, which is loaded already.
template <gte::Command Command>
[[gnu::always_inline]] inline Place multiplied() {
    gte::run<Command>();
    return {gte::get<gte::mac1>(), gte::get<gte::mac2>(), gte::get<gte::mac3>()};
}

[[gnu::always_inline]] inline Place transformed(const format::Triple& point) {
    gte::load<gte::vxy0>(point.xy);
    gte::load<gte::vz0>(point.z);
    return multiplied<gte::transform>();
}

/// From a mesh's space to the camera's, and to that of the three lights.
struct Transform {
    Matrix rotation;
    Place offset;
    Matrix lights;

    [[gnu::always_inline]] void load() const {
        rotation.load<gte::rotation>();
        load_vector<gte::translation>(offset);
        lights.load<gte::light_directions>();
    }
};

struct Fog {
    int start = INT32_MAX;
    int end = INT32_MAX;
    int rate = 0; ///< 4,096ths of `thickest` for each unit of depth.
    Rgb colour = 0;

    static constexpr int thickest = format::unit_share;
    int at(int depth) const {
        return depth <= start ? 0 : depth >= end ? thickest : (depth - start) * rate >> 12;
    }
};

class View {
public:
    /// In pixels. What is any longer might be too big for the GPU.
    static constexpr int longest_edge = 220;

    View(const format::PicturePart& cooked, const Sight& sight);

    template <class T>
    std::span<const T> operator[](format::Slice<T> slice) const {
        return slice.in(&part);
    }
    const format::Texture& sticker(format::Sticker which) const {
        return part.stickers[static_cast<int>(which)];
    }

    Place place_of(const Vec& point) const;
    /// The camera's rotation must be loaded.
    Place place_of(const format::District& district) const;
    /// Whether any of a ball is in the picture.
    bool may_see(const Place& middle, int radius) const {
        const int x = middle.x < 0 ? -middle.x : middle.x;
        const int y = middle.y < 0 ? -middle.y : middle.y;
        return middle.z + radius > 0 && middle.z - radius < reach &&
               x * side_.x - middle.z * side_.z < radius * 256 &&
               y * top_.y - middle.z * top_.z < radius * 256;
    }
    /// Null if it is too far off to be drawn.
    const format::Detail* detail_of(const format::Chunk& chunk, const Place& middle) const;
    /// A length at that depth, in pixels.
    int pixels(int length, int depth) const { return length * focal_length / depth; }
    /// Readies the geometry coprocessor for what is unturned, with its origin there.
    void move_to(const Place& origin) const { Transform{rotation, origin, lights}.load(); }

    const format::PicturePart& part;
    int width;
    int height;
    int focal_length;
    int depth_a_span; ///< In 256ths: how far off an edge must be, to be short enough.
    int reach = format::farthest_drawn;
    Vec eye;
    Angle yaw;
    int pitch; ///< Upward, in the steps of an angle.
    Matrix rotation;
    Matrix lights;
    Fog fog;

private:
    void set_up_air(const Mist& mist);

    std::array<Place, 3> axes_;
    Place origin_;
    /// The normals of the frustum's sides, in 256ths.
    Place side_;
    Place top_;
    int remoteness_; ///< In 256ths: how much smaller things look than is usual.
};

} // namespace romp::console::draw
