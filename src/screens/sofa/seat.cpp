#include "screens/sofa/seat.hpp"

#include "app/modules/open_game.hpp"
#include "app/modules/packs.hpp"
#include "app/modules/speakers.hpp"
#include "app/settings/preference_keeper.hpp"
#include "screens/panels/panel_hud.hpp"
#include "screens/panels/panel_screen.hpp"
#include "screens/play/play_hud.hpp"
#include "screens/ring_cursor.hpp"
#include "screens/round/game_controls.hpp"
#include "screens/round/widget_hud.hpp"
#include "screens/sofa/doorway.hpp"
#include "screens/sofa/split.hpp"
#include "screens/together/others_hud.hpp"
#include "screens/together/pointing_out.hpp"
#include "screens/together/tidings_hud.hpp"
#include "screens/view/captions.hpp"
#include "screens/view/outlook.hpp"
#include "screens/walk/walk_hud.hpp"

#include <SDL3/SDL_events.h>

namespace romp {
namespace {

/// In radians round from the first player's view, so that no two start alike.
constexpr std::array<float, most_seats> turns_by_number{1.2f, -1.2f, 0.6f, -0.6f};

/// The one `WorldView` draws the world again, as this seat sees it.
class SeatView final : public Module {
public:
    Declaration declare() const override { return {"seat view", {"view", "modes"}}; }
    void start(Modules& modules) override {
        view_ = &modules.get<WorldView>();
        outlook_ = std::make_unique<Outlook>(modules, view_->cast());
    }
    void advance(float seconds) override { view_->advance(*outlook_, seconds); }
    void compose() override { view_->compose(*outlook_); }

private:
    WorldView* view_ = nullptr;
    std::unique_ptr<Outlook> outlook_;
};

} // namespace

void Seat::add_modules(Modules& first) {
    Modules& own = *modules_;
    own.borrow<Simulation>(first);
    own.borrow<PreferenceKeeper>(first);
    own.borrow<OpenGame>(first);
    own.borrow<Speakers>(first);
    own.borrow<Tidings>(first);
    own.add<Display>(area_.size()).set_share(area_.size());
    own.add<Controls>(std::nullopt, std::nullopt);
    own.add<Modes>(Mode::play);
    own.add<Doorway>(first);
    own.add<WidgetScreen>();
    const auto* firsts = first.find<PlayScreen>();
    own.add<PlayScreen>(first.get<Packs>().shelf(), firsts != nullptr && firsts->walk().is_on());
    own.add<PanelScreen>();
    own.add<GameControls>();
    own.add<PointingOut>();
    const auto* firsts_hud = first.find<PlayHud>();
    if (firsts_hud == nullptr) {
        return;
    }
    own.borrow<Picture>(first);
    own.borrow<WorldView>(first);
    own.add<SeatView>();
    own.add<OthersHud>();
    own.add<Captions>();
    own.add<WalkHud>();
    own.add<PanelHud>();
    own.add<WidgetHud>();
    own.add<PlayHud>(firsts_hud->cache_folder());
    own.add<TidingsHud>();
    own.add<RingCursor>();
}

void Seat::furnish(Modules& first_players) {
    simulation_ = &first_players.get<Simulation>();
    modules_ = std::make_unique<Modules>(first_players.log());
    add_modules(first_players);
    simulation_->speak_for(player_);
    const Result<> started = modules_->start();
    simulation_->speak_for(PlayerId::none);
    or_throw(started);
    if (const auto* firsts = first_players.find<PlayScreen>()) {
        const float turn = turns_by_number.at(std::to_underlying(player_) % most_seats);
        each<PlayScreen>([&](PlayScreen& play) { play.sit_beside(*firsts, turn); });
    }
    feed({.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                     .which = guiding_mouse_id,
                     .x = area_.size().x / 2,
                     .y = area_.size().y / 2}});
}

void Seat::clear() {
    if (modules_) {
        modules_->stop();
        modules_.reset();
    }
}

void Seat::move_to(const Rect& area) {
    const Vec2 before = std::exchange(area_, area).size();
    if (modules_ && before != area.size()) {
        modules_->get<Display>().set_share(area.size());
        modules_->get<Controls>().guide_ring(area.size() / 2.0f);
    }
}

bool Seat::react(float seconds, bool is_hushed) {
    auto& controls = modules_->get<Controls>();
    each<Module>([&](Module& module) {
        module.react(seconds);
        if (is_hushed && &module == &controls) {
            controls.hush();
        }
    });
    auto* doorway = modules_->find<Doorway>();
    return doorway != nullptr && doorway->pass_on_wish();
}

Result<Vec2> Seat::locate_picture(std::string_view id) {
    return modules_->get<Controls>().locate_picture(id).transform(
        [this](Vec2 pixel) { return area_.low + pixel; });
}

Result<Vec2> Seat::locate_world(Vec3 point) {
    return modules_->get<Controls>().locate_world(point).transform(
        [this](Vec2 pixel) { return area_.low + pixel; });
}

} // namespace romp
