#include "assets/blockout.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

/// Which is right only for a closed surface whose triangles all face out.
float volume_of(const Blockout& blockout) {
    const ModelRef model = model_of(blockout);
    const Mesh& mesh = model->parts.at(0).mesh;
    float volume = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int index) { return mesh.vertices[mesh.indices[first + index]]; };
        const Vec3 area = glm::cross(corner(1).position - corner(0).position,
                                     corner(2).position - corner(0).position);
        volume += glm::dot(corner(0).position + Vec3(3, 5, 7), area) / 6;
        EXPECT_GT(glm::dot(glm::normalize(area), corner(0).normal), 0.97f);
    }
    return volume;
}

} // namespace

TEST(Blockout, EachFormIsClosedAndHasTheVolumeThatGeometryGives) {
    using enum Blockout::Form;
    const float opening = 0.6f * 0.55f + pi * 0.3f * 0.3f / 2;
    for (const auto& [form, share] : {std::pair{box, 1.0f},
                                      {ramp, 0.5f},
                                      {stairs, 9.0f / 16},
                                      {cylinder, pi / 4},
                                      {arch, 1 - opening}}) {
        Blockout blockout{.form = form, .size = {2, 3, 4}};
        EXPECT_NEAR(volume_of(blockout), 24 * share, 0.15f);
        // Shearing the top sideways keeps the volume.
        for (const int top : {2, 3, 6, 7}) {
            blockout.pulls.at(top) = {1, 0, 0};
        }
        EXPECT_NEAR(volume_of(blockout), 24 * share, 0.15f);
    }
}

TEST(Blockout, RampsAndStairsRiseTowardMinusZ) {
    for (const auto form : {Blockout::Form::ramp, Blockout::Form::stairs}) {
        for (const std::vector<Vec3>& lump : lumps_of({.form = form})) {
            for (const Vec3 corner : lump) {
                EXPECT_LE(corner.y, 1.26f - corner.z);
            }
        }
    }
}

} // namespace romp
