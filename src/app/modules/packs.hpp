// Keeps the shelf's searches and loads going, and hands each model to the world as it comes. It
// remembers the packs that the player has added.
#pragma once

#include "app/modules/simulation.hpp"
#include "app/path_list.hpp"
#include "app/toy_shelf.hpp"

namespace romp {

class Packs final : public Module {
public:
    struct Options {
        /// Its "packs" folder is searched, and the list of added packs is kept in it.
        std::optional<std::filesystem::path> user_folder;
        /// Each frame waits for what was asked for, so that a replay always goes the same way.
        bool waits = false;
    };

    /// Starts searching the user's packs.
    Packs(ToyShelf& shelf, const Options& options);

    Declaration declare() const override { return {"packs", {"simulation"}}; }
    void start(Modules& modules) override { simulation_ = &modules.get<Simulation>(); }
    void react(float seconds) override;

    ToyShelf& shelf() const { return shelf_; }
    /// A folder, a zip or one model.
    Result<> add(const std::filesystem::path& path);
    /// Where a picker should start.
    std::filesystem::path usual_folder() const;

private:
    void want_what_scripts_name();

    ToyShelf& shelf_;
    bool waits_;
    PathList added_;
    Simulation* simulation_ = nullptr;
    /// The level's revision and the count of sources, when scripts were last searched for models.
    std::optional<std::pair<std::uint64_t, std::size_t>> last_searched_;
};

} // namespace romp
