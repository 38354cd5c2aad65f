// Works out what a frame draws, with no GPU: what each view can see, in how much detail, and in
// which batches. Each view draws runs of the bins that the sorters have filled.
#pragma once

#include "base/crew.hpp"
#include "render/plan/glazing.hpp"
#include "render/plan/sorter.hpp"

namespace romp {

enum class Framing : std::uint8_t {
    on_the_lawn,
    /// The instances alone, always in full detail.
    portrait
};

/// Keep one and remake it for each frame, so that its memory is reused.
class FramePlan {
public:
    void remake(const DrawList& list, Vec2 picture_size, Framing how, const Tier& tier);
    /// Copies the `runs`, one after another.
    void copy_instances(std::span<std::byte> into) const;

    Framing framing = Framing::on_the_lawn;
    Vec2 size{};
    bool any_weather = false;
    float rain = 0;
    bool lawn_is_gridded = false;
    bool lawn_is_holed = false;
    std::array<Vec3, DrawList::most_outline_colours> outline_colours{};
    /// The one that the picture is drawn from.
    Camera camera;
    Mat4 to_clip{1};
    ShadowFit shadows;
    ShadowCells shadow_cells;
    LampPlan lamps;

    /// They follow one another in the GPU's buffer.
    std::vector<std::span<const PlacedInstance>> runs;
    std::size_t instance_count = 0;
    /// Nearest first, so that what is hidden fails the depth test before it is shaded.
    std::vector<Batch> seen;
    /// Those of them that are ghostly or have blended parts, again.
    Glazing glazing;
    std::array<std::vector<Batch>, Tier::most_shadow_views> casters;
    /// Of all that is drawn. One may be here more than once.
    std::vector<const Sorter::Look*> looks;
    int seen_count = 0;
    int simplified_count = 0;

    Details details;

private:
    struct Found {
        /// Its look's address in memory, and its rank, copied here so that sorting is quick.
        std::tuple<const Model*, const Image*, std::uint32_t, std::uint64_t> order;
        const Sorter::Look* look;
        Sorter::Bin* bin;
    };

    void sift(const DrawList& list, const Tier& tier);
    void make_batches(const Tier& tier);
    void add_casters(const Found& found, std::uint32_t first_instance, const Tier& tier);

    std::vector<Sorter> sorters_;
    std::vector<Found> bins_;
    std::size_t shares_ = 1;
    mutable Crew crew_;
};

} // namespace romp
