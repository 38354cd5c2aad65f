// Runs compilers and linkers for one build. Each writes into a folder that is this build's alone,
// and what is finished is renamed into the larder, so any number of builds may run at once.
#pragma once

#include "cook/tools/program.hpp"

#include <optional>

namespace romp::cook {

/// Everything here throws `Failure`.
class Workbench {
public:
    /// A file in the larder, and how to make it.
    struct Step {
        std::filesystem::path made;
        /// The output's name is added to these, as the last.
        std::vector<std::string> words;
        /// What to put on the bench first, under that name.
        std::optional<std::pair<std::filesystem::path, std::string>> source;
    };
    /// Turns what a tool said as it failed into an error.
    using Explainer = std::function<Error(const std::string& output)>;

    Workbench(const Larder& larder, Oversight oversight, int steps);
    ~Workbench();
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// The runtime is unpacked here, once any step has to run.
    const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path kept(std::uint64_t hash, std::string_view ending) const;

    /// Those that aren't made already, one to each core.
    void run(std::span<const Step> steps, const Explainer& explain);

private:
    void set_up();
    void count_step();

    std::filesystem::path shelf_;
    std::filesystem::path folder_;
    Oversight oversight_;
    int steps_;
    int done_ = 0;
    bool is_set_up_ = false;
};

} // namespace romp::cook
