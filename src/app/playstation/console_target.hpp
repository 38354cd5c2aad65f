// Where Build's Play button plays. While that is a console, this keeps track of how much of it the
// open level takes, and of what won't go.
#pragma once

#include "app/module.hpp"
#include "base/errands.hpp"
#include "cook/budgets.hpp"
#include "cook/play/casting.hpp"

namespace romp {

enum class PlayOn : std::uint8_t { pc, runtime, emulator };

class ConsoleTarget final : public Module {
public:
    struct Options {
        /// Where the choice is kept. With none, it lasts only for this run.
        std::optional<std::filesystem::path> memory;
        /// Each frame waits for the figures, so that a replay always goes the same way.
        bool waits = false;
    };

    explicit ConsoleTarget(Options options) : options_(std::move(options)) {}

    Declaration declare() const override { return {"console target", {"open game", "packs"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;

    PlayOn choice() const { return choice_; }
    void choose(PlayOn choice);
    bool is_on() const { return choice_ != PlayOn::pc; }

    // These are of the open level, and empty unless it is on.
    std::span<const cook::Snag> snags() const { return snags_; }
    std::span<const cook::Budget> budgets() const { return budgets_; }
    bool is_out_of_date() const { return is_stale_ || measuring_.pending() > 0; }
    /// The first mistake that keeps a script off the console.
    std::optional<Error> error_of(const ScriptKey& key) const;

    /// Gives a way for any thread to gather the whole game, with the open level as it is now. That
    /// comes first unless they are to be `in_order`. It throws `Failure`.
    std::function<cook::GameIngredients()> gatherer(bool in_order) const;

private:
    cook::GameIngredients open_level() const;
    void measure();

    Options options_;
    Modules* modules_ = nullptr;
    PlayOn choice_ = PlayOn::pc;
    std::array<std::uint64_t, 4> stamp_{};
    bool is_stale_ = true;
    float quiet_seconds_ = 0;
    std::vector<cook::Snag> snags_;
    std::vector<cook::Budget> budgets_;
    Errands measuring_;
};

} // namespace romp
