// Makes a few polygons look like many. A model's shape is simplified, and then all that was lost,
// down to a face or the curls of a fleece, is painted onto a texture of its own.
#pragma once

#include "cook/larder.hpp"
#include "cook/picture/carving/facet.hpp"
#include "cook/picture/carving/sculpture.hpp"
#include "cook/picture/carving/swatch.hpp"

namespace romp::cook::picture {

struct Fineness {
    struct Level {
        float error = 0; ///< In metres. It is simplified further only to keep within `triangles`.
        int triangles = 0;
        float texels_a_metre = 0;
        int texels = 0;
    };

    std::vector<Level> levels; ///< The finest first.
    /// Its own triangles are likely to be worth keeping, and aren't just shapes pushed together.
    bool is_tidy = false;
    bool is_smooth = false; ///< It has no sharp edges.
    /// Its bones in a lively pose, so that it keeps enough corners to bend at.
    std::vector<Mat4> bent;
};

struct Carving {
    Facets facets;
    Indexed skin;

    void fields(this auto& self, auto&& field) {
        field("facets", self.facets);
        field("skin", self.skin);
    }
};

/// One for each level. The sculpture must have a triangle.
std::vector<Carving> carve(const Sculpture& sculpture, const Fineness& fineness, Larder& larder);

/// A picture of it from the front and `pitch` above, on a sunny day, with holes round it.
struct Portrait {
    Indexed picture;
    Vec3 middle{};
    Vec2 size{};

    void fields(this auto& self, auto&& field) {
        field("picture", self.picture);
        field("middle", self.middle);
        field("size", self.size);
    }
};
Portrait portray(const Sculpture& sculpture, float pitch, int longest_side, Larder& larder);

/// From the larder if it is there, and otherwise made and kept.
template <class Make, class T = std::invoke_result_t<Make>>
T from_larder(Larder& larder, std::string_view kind, std::uint64_t ingredients, const Make& make) {
    const Bytes dish = larder.get(kind, ingredients, [&] {
        SnapshotWriter out;
        out.write(make());
        return std::move(out).bytes();
    });
    return SnapshotReader(dish).read<T>();
}

/// They must have no padding.
std::uint64_t hash_of_all(const std::ranges::contiguous_range auto& items, std::uint64_t seed) {
    return hash_of(std::as_bytes(std::span(items)), seed);
}

} // namespace romp::cook::picture
