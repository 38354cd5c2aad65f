// Godot 3, which the benchmarks set beside Romp, and the project in `project/` that it runs.
#pragma once

#include "bench/programs.hpp"

namespace romp {

class Godot {
public:
    /// Writes the project into `folder`. Throws `Failure` if `program` isn't installed.
    Godot(std::string_view program, std::filesystem::path folder);

    void add_file(const std::filesystem::path& name, std::string_view contents) const;
    /// With one step of the physics to each frame, as fast as they come.
    Outcome run(std::string_view script, const std::vector<std::string>& more = {}) const;
    std::string version() const;

private:
    std::filesystem::path program_;
    std::filesystem::path folder_;
};

/// The numbers of all the vectors, with commas between.
std::string listed(const std::ranges::range auto& vectors) {
    std::string text;
    for (const auto& vector : vectors) {
        for (int axis = 0; axis < vector.length(); ++axis) {
            text += fmt::format("{}{}", text.empty() ? "" : ",", vector[axis]);
        }
    }
    return text;
}

} // namespace romp
