// Runs the built program, or any other, as a user's shell would.
#pragma once

#include "support/scratch.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

namespace romp::test {

struct Outcome {
    int status = -1;
    std::string output;
    std::string errors;

    nlohmann::json report() const { return nlohmann::json::parse(output); }
};

/// A user with an empty home, no display and no sound card, whose shell starts in that home.
class User {
public:
    /// `romp` in the script is the built program.
    Outcome shell(const std::string& script) const {
        home.write(".script", script);
        const std::string command = fmt::format(
            "cd '{0}' && env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_DATA_HOME -u XDG_RUNTIME_DIR -u "
            "ROMP_PACKS "
            "HOME='{0}' ALSOFT_DRIVERS=null PATH='{1}':\"$PATH\" bash .script >.output 2>.errors",
            home.path().string(), ROMP_PROGRAM_DIR);
        const int status = std::system(command.c_str()); // NOLINT(*-command-processor): the point
        return {WEXITSTATUS(status), home.read(".output"), home.read(".errors")};
    }

    Scratch home;
};

inline void expect_bonked(const nlohmann::json& report) {
    ASSERT_EQ(report["things"].size(), 1);
    const nlohmann::json& person = report["things"][0];
    EXPECT_EQ(person["block"], "person");
    EXPECT_EQ(person["state"], "down");
    std::string events;
    for (const nlohmann::json& event : report["events"]) {
        events += event["name"].get<std::string>() + " ";
    }
    ASSERT_EQ(events, "Placed Hit FellOver ");
    const nlohmann::json& stood = report["events"][0]["point"];
    EXPECT_GT(std::hypot(person["position"][0].get<double>() - stood[0].get<double>(),
                         person["position"][2].get<double>() - stood[2].get<double>()),
              0.5);
    EXPECT_TRUE(report["errors"].empty()) << report["errors"];
}

} // namespace romp::test
