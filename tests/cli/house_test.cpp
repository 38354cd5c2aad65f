// A small house, built, saved and opened again by the program itself.
#include "cli/program.hpp"

namespace romp::test {
namespace {

/// The level as it is after the replay, which ends by opening what it saved as `name`.
nlohmann::json house_built_by(const std::string& replay, const std::string& name) {
    const User user;
    const Outcome outcome = user.shell(
        fmt::format("grep -v screenshot '{}/{}' >house.replay\n"
                    "romp play --headless --mode build --replay house.replay --save reopened.json",
                    ROMP_SOURCE_DIR, replay));
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(user.home.read("reopened.json"), user.home.read(name));
    return nlohmann::json::parse(user.home.read("reopened.json"))["things"];
}

std::string positions_of(const nlohmann::json& things) {
    std::string all;
    for (const nlohmann::json& thing : things) {
        const auto at = thing["position"].get<std::array<double, 3>>();
        all += fmt::format("{:g} {:g} {:g}; ", at[0], at[1], at[2]);
    }
    return all;
}

TEST(House, IsBuiltSavedAndOpenedAgainByMouse) {
    EXPECT_EQ(positions_of(house_built_by("docs/pictures/house.replay", "house.romp.json")),
              "0 0 0; -2 0.2 0; 2 0.2 0; 0 0.2 -1.5; 0 0.2 1.5; 0 2.2 0; -1.5 0 3; 3 0 2; "
              "0 2.7 1; 0 2.7 -1; ");
}

TEST(House, IsBuiltSavedAndOpenedAgainByPadAlone) {
    EXPECT_EQ(positions_of(house_built_by("tests/screens/house_by_pad.replay", "Lawn.romp.json")),
              "-1.5 0 0; 1.5 0 0; 0 0 -1.5; 0 0 1.5; 0 2 0; ");
}

} // namespace
} // namespace romp::test
