// A peer that has joined a host. Its world is replaced by the host's opening as each match begins.
#pragma once

#include "net/company.hpp"
#include "net/rollback/courier.hpp"

namespace romp::net::rollback {

class Guest final : public Company {
public:
    Guest(std::unique_ptr<wire::Link> link, std::string name, Loader load = {});

    void leave();

    /// Null until its first match.
    const Guesswork* game() const { return match_ ? &match_->game : nullptr; }

    PlayerId me() const override { return me_; }
    std::uint32_t fresh_starts() const override { return match_ ? match_->number : 0; }
    std::uint32_t openings() const override { return openings_; }
    float pace() const override;
    void listen(World& world) override;
    void tick(World& world, std::vector<Command>& commands) override;
    void after_jump(const World& world) override;
    std::optional<wire::Ending> ending() const override;
    wire::Traffic traffic() const override { return link_->traffic(); }

private:
    struct Match {
        std::uint32_t number = 0;
        Guesswork game;
        Courier courier;
        Tick reported = game.last_checked();
        RepeatFilter repeats;
        /// Those that didn't fit in the last tick's input.
        std::vector<Command> waiting;
    };

    void begin_match(const letter::Begin& begin, World& world);
    void give_up(std::string sentence);
    /// A host that has left may have got further than this.
    bool has_ticks_left() const;

    std::unique_ptr<wire::Link> link_;
    Loader load_;
    PlayerId me_ = PlayerId::none;
    std::uint32_t openings_ = 0;
    /// For the next tick.
    std::optional<letter::Begin> coming_;
    std::optional<Match> match_;
    int idle_frames_ = 0;
};

} // namespace romp::net::rollback
