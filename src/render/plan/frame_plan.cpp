#include "render/plan/frame_plan.hpp"

#include "base/sort_stably.hpp"

#include <bit>

namespace romp {
namespace {

/// A thread is worth waking for this many instances.
constexpr std::size_t instances_in_a_share = 2500;
constexpr unsigned most_shares = 8;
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

void FramePlan::remake(const DrawList& list, Vec2 picture_size, Framing how, const Tier& tier) {
    framing = how;
    size = picture_size;
    any_weather = list.weather || list.onlooker;
    rain = list.weather ? std::clamp(list.weather->atmosphere.rain, 0.0f, 1.0f) : 0;
    lawn_is_gridded = list.grid_step > 0;
    lawn_is_holed = !list.lawn_holes.empty();
    outline_colours = list.outline_colours;
    camera = list.onlooker.value_or(list.camera);
    to_clip = world_to_clip(camera, size);
    shadows = fit_shadows(list.camera, list.to_sun, tier);
    shadows.count = how == Framing::portrait ? 2 : shadows.count;
    shadow_cells = {};
    lamps.remake(list, size, to_clip, tier);

    details.begin_frame();
    sift(list, tier);
    glazing.sort_from(camera.eye);
    make_batches(tier);
}

void FramePlan::sift(const DrawList& list, const Tier& tier) {
    const Sieve sieve(list, size, shadows, lamps.shadows, tier.is_rich ? nullptr : &shadow_cells);
    const float pixel = framing == Framing::portrait ? 0 : 1 / sieve.pixels_per_radian();
    const Sorter::Job job{list, sieve, details, pixel, std::min(size.x, size.y) * pixel};

    // Only one thread can mark the cells, and in software the others have the last frame to draw.
    static const std::size_t threads =
        std::clamp(std::thread::hardware_concurrency(), 1U, most_shares);
    const std::size_t count = list.instances.size();
    shares_ = tier.is_rich ? std::clamp<std::size_t>(count / instances_in_a_share, 1, threads) : 1;
    sorters_.resize(std::max(sorters_.size(), shares_));
    crew_.share_out(shares_, [&](std::size_t share) {
        const std::size_t first = count * share / shares_;
        sorters_[share].sift(
            std::span(list.instances).subspan(first, count * (share + 1) / shares_ - first), job);
    });

    looks.clear();
    bins_.clear();
    glazing.clear();
    seen_count = simplified_count = 0;
    for (Sorter& sorter : std::span(sorters_).first(shares_)) {
        seen_count += sorter.seen_count;
        simplified_count += sorter.simplified_count;
        for (const Sorter::Look& look : sorter.looks) {
            if (look.is_drawn) {
                looks.push_back(&look);
            }
            if (look.is_small) {
                details.want(*look.model);
            }
        }
        for (Sorter::Bin& bin : sorter.bins()) {
            bins_.push_back({{bin.kind.model, bin.kind.variant, bin.kind.decals.first, bin.rank},
                             &sorter.looks[bin.look],
                             &bin});
        }
        for (const auto& [kind, placed, where] : sorter.see_through) {
            glazing.add(kind, placed, where);
        }
    }
}

void FramePlan::make_batches(const Tier& tier) {
    sort_stably(bins_, std::greater(), &Found::order);
    runs.assign(1, glazing.instances);
    seen.clear();
    for (std::vector<Batch>& batches : casters) {
        batches.clear();
    }
    auto first = static_cast<std::uint32_t>(glazing.instances.size());
    for (const Found& found : bins_) {
        Sorter::Bin* bin = found.bin;
        const auto count = static_cast<std::uint32_t>(bin->instances.size());
        if (bin->views.is_seen) {
            // In software, each hidden pixel that is shaded costs more than the sorting does.
            if (!tier.is_rich) {
                std::ranges::sort(bin->instances, {}, &PlacedInstance::distance);
            }
            add_batch(seen, {bin->kind, bin->nearest, first, count});
        }
        add_casters(found, first, tier);
        runs.emplace_back(bin->instances);
        first += count;
    }
    instance_count = first;
    sort_stably(seen, {}, &Batch::nearest);
}

void FramePlan::copy_instances(std::span<std::byte> into) const {
    crew_.share_out(shares_, [&](std::size_t share) {
        std::size_t offset = 0;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const std::span<const std::byte> bytes = std::as_bytes(runs[run]);
            if (run % shares_ == share) {
                std::ranges::copy(bytes, into.subspan(offset).begin());
            }
            offset += bytes.size();
        }
    });
}

void FramePlan::add_casters(const Found& found, std::uint32_t first_instance, const Tier& tier) {
    const Sorter::Bin& bin = *found.bin;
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
                             .coarseness = found.look->coarseness_for(error / bin.largest_scale),
                             .mirrored = bin.kind.mirrored};
        add_batch(casters.at(view),
                  {kind, 0, first_instance, static_cast<std::uint32_t>(bin.instances.size())});
    }
}

} // namespace romp
