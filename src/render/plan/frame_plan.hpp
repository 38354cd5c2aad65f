// Works out what a frame draws, with no GPU: what each view can see, in how much detail, and in
// which batches. An instance is read once and written once, however many views need it: it goes
// into a bin with those that look the same and are in the same views, and views draw runs of bins.
#pragma once

#include "render/plan/details.hpp"
#include "render/plan/glazing.hpp"
#include "render/plan/numbering.hpp"

#include <map>

namespace romp {

enum class Framing : std::uint8_t {
    on_the_lawn,
    /// The instances alone, always in full detail.
    portrait
};

/// Keep one and remake it for each frame, so that its memory is reused.
class FramePlan {
public:
    /// A model with one texture variant and one range of marks, and what is known of it.
    struct Look {
        const Model* model = nullptr;
        ImageRef variant;
        DecalRange decals;
        std::span<const DetailLevel> levels;
        Vec3 centre{};
        Vec3 half_size{};
        bool blends = false;
        bool is_drawn = false;
        bool is_small = false;

        /// The coarsest that strays by no more than this, in the model's own metres.
        std::uint8_t coarseness_for(float error) const;
    };

    void remake(const DrawList& list, Vec2 picture_size, Framing how, const Tier& tier);

    Framing framing = Framing::on_the_lawn;
    Vec2 size{};
    bool any_weather = false;
    float rain = 0;
    bool lawn_is_gridded = false;
    bool lawn_is_holed = false;
    /// The one that the picture is drawn from.
    Camera camera;
    Mat4 to_clip{1};
    ShadowFit shadows;
    ShadowCells shadow_cells;
    LampPlan lamps;

    /// They follow one another in the GPU's buffer.
    std::vector<std::span<const PlacedInstance>> runs;
    /// Nearest first, so that what is hidden fails the depth test before it is shaded.
    std::vector<Batch> seen;
    /// Those of them that are ghostly or have blended parts, again.
    Glazing glazing;
    std::array<std::vector<Batch>, Tier::most_shadow_views> casters;
    std::vector<Look> looks;
    int seen_count = 0;
    int simplified_count = 0;

    Details details;

private:
    struct Bin {
        std::uint64_t key = 0;
        BatchKind kind;
        std::uint32_t look = 0;
        Sieve::Verdict views;
        float nearest = 0;
        float largest_scale = 0;
        std::vector<PlacedInstance> instances;
    };

    void sift(const DrawList& list, const Sieve& sieve);
    std::uint32_t look_of(const Instance& instance, const DrawList& list);
    Bin& bin_for(std::uint32_t look, const BatchKind& kind, Sieve::Verdict views);
    void make_batches(const Tier& tier);
    void add_casters(const Bin& bin, std::uint32_t first_instance, const Tier& tier);

    Numbering look_numbers_;
    /// Stand-ins for the addresses of models that have a variant or marks.
    std::map<std::tuple<const Model*, const Image*, DecalRange>, std::uint64_t> dressed_;
    Numbering bin_numbers_;
    /// Those past the count of `bin_numbers_` are kept only for their memory.
    std::vector<Bin> bins_;
    std::vector<Bin*> in_order_;
};

} // namespace romp
