// Look inside: slides the panel in beside the game, and carries one script between it and the
// world. `LookHud` draws it.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/simulation.hpp"
#include "audio/sound.hpp"
#include "game/scripts/console.hpp"
#include "screens/look/document.hpp"
#include "screens/look/looker.hpp"
#include "screens/pointer_claim.hpp"

#include <memory>

namespace romp {

struct Block;

namespace look {
class Panel;
}

class LookScreen final : public Module,
                         public Looker,
                         public PointerClaim,
                         public TickWatcher,
                         public Locator {
public:
    /// `first` is open from the start: a block's id, or "level".
    explicit LookScreen(std::optional<std::string> first);
    ~LookScreen() override;

    Declaration declare() const override {
        return {"look", {"controls", "simulation", "script files", "toy keeper"}};
    }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void before_opening() override { close(); }
    void after_opening(const World& world) override;
    /// What is half typed is saved too.
    void stop() override { close(); }

    void open(const ScriptKey& key) override;
    void close() override;
    const ScriptKey* opened() const override { return key_ ? &*key_ : nullptr; }
    Rect play_area() const override;
    bool covers(Vec2 pixel) const override;
    bool has_controls() const override { return has_controls_; }
    bool claims(Vec2 pixel) const override;
    Result<Vec2> locate_picture(std::string_view id) override;

    /// It stays while it slides away, and is null after that.
    const look::Panel* panel() const { return panel_.get(); }
    /// Of the block or the thing that is open. Null for the ground.
    const Block* block() const;
    const std::string& title() const { return title_; }
    /// Whose rules these are, in a few words.
    std::string_view subtitle() const { return subtitle_; }

private:
    /// The script as the world last had it. After a rewind, a revision may stand for another.
    struct Heard {
        std::array<std::uint64_t, 3> revisions{};
        look::Document::Source source;
        Tick at = 0;
    };

    void open_first();
    void listen_to_world();
    void list_blocks();
    void place_panel();
    void grant_requests();
    void claim_controls();
    void sound(Cue cue) const;

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;

    std::optional<std::string> first_;
    std::optional<ScriptKey> key_;
    std::unique_ptr<look::Panel> panel_;
    std::string title_;
    std::string_view subtitle_;
    std::optional<std::uint64_t> blocks_listed_;
    std::optional<Heard> heard_;
    std::vector<ConsoleLine> console_shown_;

    bool wide_ = false;
    float shown_ = 0;
    float widened_ = 0;
    bool has_controls_ = false;
    /// Whether the keys and buttons that are arriving now were read as the panel's.
    bool has_context_ = false;
};

} // namespace romp
