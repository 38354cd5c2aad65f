#include "render/plan/sorter.hpp"

#include <glm/packing.hpp>

namespace romp {
namespace {

struct PlanTuning {
    /// Of an instance's radius, as shares of the picture's shorter side: below the one it is drawn
    /// with its simple parts, and below the other its model is worth simplifying.
    float simple_below = 0.06f;
    float small_below = 0.2f;
    /// How far a simplified model may stray from its true shape.
    float straying_pixels = 1;
    /// For an onlooker, the coats of what is kept only for its shadow, and of what is culled.
    Vec3 caster_coat{0.1f, 0.25f, 1};
    Vec3 culled_coat{1, 0.1f, 0.2f};
};
constexpr PlanTuning plan_tuning;

Whereabout whereabout_of(const Mat4& transform, const Sorter::Look& look, Vec3 eye) {
    const Vec3 x(transform[0]);
    const Vec3 y(transform[1]);
    const Vec3 z(transform[2]);
    const Vec3 own = look.half_size;
    const Vec3 squares{glm::dot(x, x), glm::dot(y, y), glm::dot(z, z)};
    const Vec3 centre =
        Vec3(transform[3]) + x * look.centre.x + y * look.centre.y + z * look.centre.z;
    return {.centre = centre,
            .half_size = glm::abs(x) * own.x + glm::abs(y) * own.y + glm::abs(z) * own.z,
            .radius = std::sqrt(glm::dot(squares, own * own)),
            .scale = std::sqrt(std::max(std::max(squares.x, squares.y), squares.z)),
            .distance = glm::distance(centre, eye)};
}

PlacedInstance placed_from(const Instance& instance, float seconds, float distance) {
    const Finish& finish = instance.finish;
    const Mat4& all = instance.transform;
    return {{Vec4(all[0].x, all[1].x, all[2].x, all[3].x),
             Vec4(all[0].y, all[1].y, all[2].y, all[3].y),
             Vec4(all[0].z, all[1].z, all[2].z, all[3].z)},
            instance.tint,
            instance.glow,
            instance.first_joint,
            instance.paint,
            {finish.metal.value_or(-1), finish.roughness.value_or(-1), finish.opacity,
             finish.charred > 0 ? finish.charred : -finish.molten},
            instance.first_weight,
            finish.scroll == Vec2() ? 0 : glm::packUnorm2x16(glm::fract(finish.scroll * seconds)),
            distance};
}

} // namespace

std::uint8_t Sorter::Look::coarseness_for(float error) const {
    int coarseness = 0;
    for (const DetailLevel& level : levels) {
        coarseness += level.error <= error ? 1 : 0;
    }
    return static_cast<std::uint8_t>(coarseness);
}

void Sorter::sift(std::span<const Instance> instances, const Job& job) {
    looks.clear();
    see_through.clear();
    look_numbers_.clear();
    dressed_.clear();
    bin_numbers_.clear();
    seen_count = simplified_count = 0;
    for (const Instance& instance : instances) {
        add(instance, job);
    }
}

void Sorter::add(const Instance& instance, const Job& job) {
    const DrawList& list = job.list;
    const Model* model = instance.model;
    if (model == nullptr || model->bounds.empty() ||
        (model->joint_count > 0 &&
         std::size_t{instance.first_joint} + model->joint_count > list.joints.size())) {
        return;
    }
    const std::uint32_t look_number = look_of(instance, job);
    Look& look = looks[look_number];
    const Whereabout where = whereabout_of(instance.transform, look, list.camera.eye);
    if (!std::isfinite(where.radius + where.distance)) {
        return;
    }
    const Sieve::Verdict verdict = job.sieve.judge(where, instance.casts_shadow);
    const bool is_shown = verdict.is_seen || list.onlooker;
    if (!is_shown && verdict.casts == 0) {
        return;
    }
    look.is_drawn = true;
    look.is_small |= where.radius < plan_tuning.small_below * job.side * where.distance;

    BatchKind kind{.mirrored = glm::determinant(glm::mat3(instance.transform)) < 0};
    if (is_shown) {
        const Finish& finish = instance.finish;
        const bool has_simple = !model->simple_parts.empty();
        kind.simple =
            has_simple && where.radius < plan_tuning.simple_below * job.side * where.distance;
        if (kind.simple || !has_simple) {
            kind.coarseness = look.coarseness_for(plan_tuning.straying_pixels * job.pixel *
                                                  where.distance / where.scale);
        }
        kind.finished = finish.metal || finish.roughness || finish.charred > 0 || finish.molten > 0;
        kind.gridded = finish.gridded;
        kind.outlined = finish.outlined;
        kind.outline_colour = finish.outline_colour % DrawList::most_outline_colours;
        kind.ghostly = finish.opacity < 1;
    }
    seen_count += verdict.is_seen ? 1 : 0;
    simplified_count += verdict.is_seen && kind.coarseness > 0 ? 1 : 0;

    Bin& bin = bin_for(look_number, kind, {is_shown, verdict.casts});
    bin.nearest = std::min(bin.nearest, where.distance);
    bin.largest_scale = std::max(bin.largest_scale, where.scale);
    PlacedInstance& placed =
        bin.instances.emplace_back(placed_from(instance, list.seconds, where.distance));
    if (list.onlooker && !verdict.is_seen) {
        placed.tint = verdict.casts != 0 ? plan_tuning.caster_coat : plan_tuning.culled_coat;
        placed.paint = {placed.tint, 1};
    }
    if (is_shown && (kind.ghostly || look.blends)) {
        see_through.push_back({bin.kind, placed, where});
    }
}

std::uint32_t Sorter::look_of(const Instance& instance, const Job& job) {
    const Model& model = *instance.model;
    const Finish& finish = instance.finish;
    const bool has_marks =
        finish.decals.count > 0 &&
        std::size_t{finish.decals.first} + finish.decals.count <= job.list.decals.size();
    const DecalRange decals = has_marks ? finish.decals : DecalRange{};
    auto key = std::bit_cast<std::uint64_t>(&model);
    if (finish.variant || has_marks) {
        // No model has an odd address.
        key = dressed_.try_emplace({&model, finish.variant.get(), decals}, 2 * dressed_.size() + 1)
                  .first->second;
    }
    const std::uint32_t number = look_numbers_.number(key);
    if (number == looks.size()) {
        const auto blends = [](const Model::Part& part) {
            return part.material.alpha == Material::Alpha::blend;
        };
        looks.push_back({&model, finish.variant, decals, job.details.of(model),
                         model.bounds.centre(), model.bounds.size() / 2.0f,
                         std::ranges::any_of(model.parts, blends)});
    }
    return number;
}

Sorter::Bin& Sorter::bin_for(std::uint32_t look, const BatchKind& kind, Sieve::Verdict views) {
    // What matters most to sharing a draw is highest.
    std::uint64_t rank = 0;
    for (const bool flag : {kind.mirrored, views.is_seen, kind.finished, kind.gridded,
                            kind.outlined, kind.ghostly, kind.simple}) {
        rank = rank << 1 | (flag ? 1 : 0);
    }
    rank = rank * DrawList::most_outline_colours + kind.outline_colour;
    rank = (rank << 3 | kind.coarseness) << Tier::most_shadow_views | views.casts;

    const std::uint32_t count = bin_numbers_.count();
    const std::uint32_t number = bin_numbers_.number((std::uint64_t{look} + 1) << 44 | rank);
    if (number == count) {
        Bin& bin = number < bins_.size() ? bins_[number] : bins_.emplace_back();
        bin.instances.clear();
        bin = {rank,
               kind,
               look,
               views,
               std::numeric_limits<float>::max(),
               0,
               std::move(bin.instances)};
        bin.kind.model = looks[look].model;
        bin.kind.variant = looks[look].variant.get();
        bin.kind.decals = looks[look].decals;
    }
    return bins_[number];
}

} // namespace romp
