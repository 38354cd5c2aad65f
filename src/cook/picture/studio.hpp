// What every step of cooking a picture works with, and writes to.
#pragma once

#include "cook/packer.hpp"
#include "cook/picture/lighting.hpp"
#include "cook/picture/picture_part.hpp"
#include "cook/picture/video_memory.hpp"

namespace romp::cook::picture {

class Studio {
public:
    Studio(const LevelIngredients& ingredients, Larder& kept, const PictureOptions& given)
        : level(ingredients), larder(kept), options(given), lighting(ingredients) {}

    const LevelIngredients& level;
    Larder& larder;
    const PictureOptions& options;
    const Lighting lighting;
    VideoMemory video;
    float sharpness = 1; ///< Textures have this share of their texels along each side.
    int steps = 0;
    /// Of painted wood, without the grid and with it, once they are needed.
    std::array<std::optional<format::Texture>, 2> grains;

    format::PicturePart& part() { return packer_.header; }
    /// An array that is there already is shared.
    template <class T, class Allocator>
    format::Slice<T> add(const std::vector<T, Allocator>& items) {
        const auto [known, is_new] = offsets_.try_emplace(hash_of(std::as_bytes(std::span(items))));
        known->second = is_new ? packer_.add(items).offset : known->second;
        return {known->second, static_cast<std::uint32_t>(items.size())};
    }
    /// Their positions are from `origin`. With a `tint` they are lit as they are drawn.
    format::Slice<format::Batch> add_batches(const Facets& facets, Vec3 origin,
                                             std::optional<format::Rgb> tint = {});

    /// These two throw `Failure` if it has been called off.
    void heed_stop() const;
    void count_step();
    /// Adds what `work` takes up to `cost`.
    void charge(CookedPicture::Cost& cost, const std::function<void()>& work);
    Bytes finish() && { return std::move(packer_).finish(); }

private:
    PartPacker<format::PicturePart> packer_;
    std::map<std::uint64_t, std::uint32_t> offsets_;
    int steps_done_ = 0;
};

std::int32_t in_units(float metres);
format::Triple triple_of(Vec3 metres);

// Each of these fills in its own members of the part.
void add_lettering(Studio& studio, const Mentions& mentions);
void add_stickers(Studio& studio);
void add_heavens(Studio& studio);

} // namespace romp::cook::picture
