// `FramePlan`: from bins to each view's batches.
#include "render/plan/frame_plan.hpp"

#include <bit>

namespace romp {
namespace {

/// How far a caster may stray from its model. Any more, and it would shade the model itself.
constexpr float straying_texels = 0.7f;

/// As part of the last batch, if it can be.
void add_batch(std::vector<Batch>& batches, const Batch& batch) {
    Batch* last = batches.empty() ? nullptr : &batches.back();
    if (last != nullptr && last->first_instance + last->instance_count == batch.first_instance &&
        static_cast<const BatchKind&>(*last) == batch) {
        last->instance_count += batch.instance_count;
        last->nearest = std::min(last->nearest, batch.nearest);
    } else {
        batches.push_back(batch);
    }
}

} // namespace

void FramePlan::make_batches(const Tier& tier) {
    in_order_.clear();
    for (Bin& bin : std::span(bins_).first(bin_numbers_.count())) {
        in_order_.push_back(&bin);
    }
    std::ranges::sort(in_order_, std::greater(), &Bin::key);

    runs.assign(1, glazing.instances);
    seen.clear();
    for (std::vector<Batch>& batches : casters) {
        batches.clear();
    }
    auto first = static_cast<std::uint32_t>(glazing.instances.size());
    for (Bin* bin : in_order_) {
        const auto count = static_cast<std::uint32_t>(bin->instances.size());
        if (bin->views.is_seen) {
            // In software, each hidden pixel that is shaded costs more than the sorting does.
            if (!tier.is_rich) {
                std::ranges::sort(bin->instances, {}, &PlacedInstance::distance);
            }
            add_batch(seen, {bin->kind, bin->nearest, first, count});
        }
        add_casters(*bin, first, tier);
        runs.emplace_back(bin->instances);
        first += count;
    }
    std::ranges::stable_sort(seen, {}, &Batch::nearest);
}

void FramePlan::add_casters(const Bin& bin, std::uint32_t first_instance, const Tier& tier) {
    const Model* model = bin.kind.model;
    for (ShadowViews views = bin.views.casts; views != 0; views &= views - 1) {
        const std::uint32_t view = Tier::most_shadow_views - 1 - std::countr_zero(views);
        // A lamp's texels are taken as they are half way out.
        const float texel = view < Tier::most_cascades
                                ? shadows.cascades.at(view).texel_metres
                                : lamps.shadows[(view - Tier::most_cascades) / 6].reach /
                                      static_cast<float>(tier.lamp_shadow_side);
        const float error = framing == Framing::portrait ? 0 : straying_texels * texel;
        const BatchKind kind{.model = model,
                             .simple = !model->simple_parts.empty(),
                             .coarseness =
                                 looks[bin.look].coarseness_for(error / bin.largest_scale),
                             .mirrored = bin.kind.mirrored};
        add_batch(casters.at(view),
                  {kind, 0, first_instance, static_cast<std::uint32_t>(bin.instances.size())});
    }
}

} // namespace romp
