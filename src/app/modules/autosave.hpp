// Saves the level after every edit, on another thread so that no frame waits for the disk.
#pragma once

#include "app/lawn_store.hpp"
#include "app/modules/simulation.hpp"
#include "app/spare_copy.hpp"
#include "net/keeper.hpp"

#include <future>

namespace romp {

class Autosave final : public Module, public TickWatcher, public net::Keeper {
public:
    Autosave(const LawnStore& store, const World& world) : store_(&store), world_(world) {}
    /// For a host with no window, which has one file and no drafts.
    Autosave(std::filesystem::path file, const World& world)
        : file_(std::move(file)), world_(world) {}

    /// It doesn't need the simulation to be running: the level is worth saving all the more if not.
    Declaration declare() const override { return {.name = "autosave"}; }
    void start(Modules& modules) override { log_ = &modules.log(); }
    void advance(float seconds) override;
    bool keeps_records() const override { return true; }
    void after_jump(const World& world) override;
    void after_opening(const World& world) override;
    void stop() override { flush(); }

    /// Saves what is left to save, and waits for it. False if that couldn't be done.
    bool flush();
    /// Saves nothing until another level has opened, whose file the store already points at.
    void hold() { held_ = true; }
    /// For a level that has just been read from its own file, or written to it.
    void take_as_saved();

    std::uint64_t saves_needed() const override { return saves_begun_ + (is_behind() ? 1 : 0); }
    std::uint64_t saves_finished() const override;
    bool is_failing() const override { return !complaint_.empty(); }

private:
    bool is_behind() const {
        return rewound_ || world_.editor().revision() != revision_being_saved_;
    }
    std::filesystem::path target() const { return store_ != nullptr ? store_->target() : file_; }
    void begin_saving();
    Result<> save(const Level& level, const std::filesystem::path& file);
    void finish_saving();

    const LawnStore* store_ = nullptr;
    std::filesystem::path file_;
    const World& world_;
    Log* log_ = nullptr;
    /// While a save is under way, only its thread uses this.
    SpareCopy spare_;
    std::future<Result<>> saving_;
    std::uint64_t revision_being_saved_ = 0;
    std::uint64_t saved_revision_ = 0;
    std::uint64_t saves_begun_ = 0;
    /// Set when time has gone back past an edit: the same revision may now be another level.
    bool rewound_ = false;
    /// What the player was last told, while saving fails.
    std::string complaint_;
    bool held_ = false;
    float seconds_until_next_ = 0;
};

} // namespace romp
