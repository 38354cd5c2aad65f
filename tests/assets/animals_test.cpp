#include "assets/animals/animal.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

std::vector<std::string_view> every_kind_of_animal() {
    std::vector<std::string_view> names = animal_names();
    names.emplace_back("unheard of");
    return names;
}

bool is_sound(const Model::Part& part, int joints) {
    return std::ranges::all_of(part.mesh.vertices, [&](const Vertex& vertex) {
        return is_finite(vertex.position) && std::abs(glm::length(vertex.normal) - 1) < 1e-2f &&
               std::ranges::max(vertex.joints) < joints;
    });
}

} // namespace

TEST(Animals, AnyKindFitsAnyProportionsThatABlockMayGive) {
    const Proportions tiny{2, 0.08f, 0.05f, 0.04f, 0.04f, 0.01f, 0.02f, -20, 0.03f, 0, 0, -85};
    const Proportions huge{8, 4, 8, 4, 2, 0.5f, 4, 85, 1.5f, 2, 5, 85};
    const Proportions worm{.legs = 6, .length = 8, .girth = 0.04f, .neck = 4, .tail = 0.05f};
    for (const std::string_view name : every_kind_of_animal()) {
        for (const Proportions& proportions : {tiny, huge, worm}) {
            const Anatomy anatomy = Anatomy::of_animal(proportions);
            const Animal animal = Animal::make(name, anatomy);
            const auto joints = static_cast<int>(anatomy.bones.size() + animal.flaps.size());
            for (const ModelRef& model : {animal.coat, animal.markings, animal.trimmings}) {
                EXPECT_TRUE(is_sound(model->parts.at(0), joints)) << name << proportions.legs;
                EXPECT_TRUE(is_sound(model->simple_parts.at(0), joints)) << name;
            }
        }
    }
}

TEST(Animals, StandOnTheGroundAndGrowWithTheirLegs) {
    for (const std::string_view name : every_kind_of_animal()) {
        const auto bounds_at = [&](float hip_height) {
            const Animal animal =
                Animal::make(name, Anatomy::of_animal({.hip_height = hip_height}));
            Bounds bounds = animal.coat->bounds;
            bounds.add(animal.markings->bounds);
            bounds.add(animal.trimmings->bounds);
            return bounds;
        };
        const Bounds low = bounds_at(0.5f);
        EXPECT_NEAR(low.low.y, 0, 0.015f) << name;
        EXPECT_NEAR(bounds_at(1.5f).high.y - low.high.y, 1, 0.01f) << name;
    }
}

} // namespace romp
