// Cooks all that is seen of a level: the part that console/format/picture.hpp describes, and the
// pages of video memory that go with it.
#pragma once

#include "cook/cast.hpp"
#include "cook/ingredients.hpp"
#include "cook/larder.hpp"

#include <console/format/video.hpp>

#include <stop_token>

namespace romp::cook {

struct PictureOptions {
    console::format::Resolution resolution = console::format::Resolution::low;
    std::filesystem::path folder; ///< Where a terrain's own atlas is looked for.
    /// Called on the cooking thread, with steps done and steps in all.
    std::function<void(int done, int total)> progress;
    std::stop_token stop;
};

struct CookedPicture {
    Bytes part;
    Bytes video;
    /// With the screen. It fits if this is at most `video_memory`.
    std::size_t video_used = 0;
    static constexpr std::size_t video_memory = std::size_t{1024} * 1024;

    /// What one of the cast comes to.
    struct Cost {
        std::size_t memory = 0;
        std::size_t video = 0;
        int triangles = 0; ///< From close by.
    };
    std::vector<Cost> looks;      ///< For each of `Cast::looks`.
    Table<ThingId, Cost> scenery; ///< What several share is counted for the first.
    Cost terrain;
    int terrain_cells = 0;
    /// About the most that one frame draws, with the level as it starts.
    int busiest_triangles = 0;
    /// And about how many a frame can have, at 30 frames a second.
    static constexpr int triangles_a_frame = 3000;
};

/// It needs no tools, and throws `Failure` if it is called off or a picture can't be read.
CookedPicture cook_picture(const LevelIngredients& level, const Cast& cast,
                           const Mentions& mentions, Larder& larder,
                           const PictureOptions& options = {});

} // namespace romp::cook
