#include "cook/picture/picture_part.hpp"

#include "cook/picture/looks/looks.hpp"
#include "cook/picture/scenery/scenery.hpp"

namespace romp::cook {
namespace {

/// Of the triangles of a figure that isn't the player's, about so many are drawn in a busy frame.
constexpr float share_of_figures_drawn = 0.2f;

CookedPicture cook_at(picture::Studio studio, const Cast& cast, const Mentions& mentions) {
    using namespace picture;
    const format::Resolution resolution = studio.options.resolution;
    studio.steps = static_cast<int>(cast.looks.size()) + scenery_steps;
    studio.part().resolution = resolution;
    studio.part().air = studio.lighting.air();

    // What is big goes first, and what is small then fills the gaps.
    CookedPicture cooked;
    Subjects subjects(studio.level, mentions);
    std::vector<format::Look> looks;
    int heaviest = 0;
    for (const auto& [look, uses] : std::views::zip(cast.looks, cast.uses)) {
        CookedPicture::Cost& cost = cooked.looks.emplace_back();
        studio.charge(cost,
                      [&] { looks.push_back(add_look(studio, subjects, look, cost.triangles)); });
        cooked.busiest_triangles +=
            static_cast<int>(share_of_figures_drawn * static_cast<float>(uses * cost.triangles));
        heaviest = std::max(heaviest, uses > 0 ? cost.triangles : 0);
        studio.count_step();
    }
    cooked.busiest_triangles += heaviest / 3;
    studio.part().looks = studio.add(looks);
    add_scenery(studio, subjects, cast.scenery, cooked);
    add_stickers(studio);
    add_heavens(studio);
    add_lettering(studio, mentions);

    cooked.video = studio.video.pages();
    cooked.video_used = CookedPicture::video_memory + cooked.video.size() -
                        std::size_t{format::page_bytes} * format::most_pages(resolution);
    cooked.part = std::move(studio).finish();
    return cooked;
}

} // namespace

// If the textures don't fit, they are made coarser.
CookedPicture cook_picture(const LevelIngredients& level, const Cast& cast,
                           const Mentions& mentions, Larder& larder,
                           const PictureOptions& options) {
    CookedPicture cooked;
    for (const float sharpness : {1.0f, 0.7f, 0.45f}) {
        picture::Studio studio(level, larder, options);
        studio.sharpness = sharpness;
        cooked = cook_at(std::move(studio), cast, mentions);
        if (cooked.video_used <= CookedPicture::video_memory) {
            break;
        }
    }
    return cooked;
}

} // namespace romp::cook
