// Keeps what scripts put in `store` in a file, from one run to the next.
#pragma once

#include "app/modules/simulation.hpp"
#include "app/spare_copy.hpp"
#include "game/scripts/store.hpp"

#include <chrono>
#include <filesystem>

namespace romp {

class SavedValues final : public Module, public TickWatcher {
public:
    /// With a `user_folder`, each level that is opened has a file of its own there. With no
    /// `file`, the values only pass from one level to the next. A maker who `is_trying_out` a game
    /// leaves the file's automatic save as it was.
    SavedValues(std::filesystem::path file, std::optional<std::filesystem::path> user_folder,
                bool is_trying_out = false)
        : file_(std::move(file)), user_folder_(std::move(user_folder)),
          is_trying_out_(is_trying_out) {}

    /// The usual file for a level, or with none, for the lawn.
    static std::filesystem::path file_in(const std::filesystem::path& user_folder,
                                         const std::optional<std::filesystem::path>& level);

    /// The one that all the levels of a game share.
    static std::filesystem::path file_of_game(const std::filesystem::path& user_folder,
                                              const std::string& id);

    Declaration declare() const override { return {"saved values", {"simulation"}}; }
    /// A file that can't be read switches this module off, and so is never written over.
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void stop() override { save(); }
    bool keeps_records() const override { return true; }
    void after_opening(const World& /*world*/) override { load(); }

    /// Saves, and from now on keeps to the file for this level.
    void move_to(const std::optional<std::filesystem::path>& level);

    /// For a game that has yet to tick, and will only be on show behind its title: nothing that it
    /// stores is kept.
    void pretend() { is_pretending_ = true; }
    /// Gives the world the player's own values again.
    void stop_pretending();
    /// The player's own, whatever is being pretended.
    Store values() const;

private:
    void load();
    void save();
    Result<Store> read() const;
    Result<std::string> for_the_file() const;

    std::filesystem::path file_;
    std::optional<std::filesystem::path> user_folder_;
    bool is_trying_out_;
    Simulation* simulation_ = nullptr;
    Log* log_ = nullptr;
    std::string saved_; ///< The latest values, which the file lacks if there is a `complaint_`.
    bool is_pretending_ = false;
    /// A shared world takes them back only in its next tick.
    std::optional<Tick> put_back_at_;
    SpareCopy spare_;
    /// What the player was last told, while saving fails.
    std::string complaint_;
    std::chrono::steady_clock::time_point next_save_;
};

} // namespace romp
