#include "world/events.hpp"

namespace romp {

std::string_view public_name(Event::Kind kind) {
    using enum Event::Kind;
    static constexpr auto names = std::to_array<std::pair<Event::Kind, std::string_view>>({
        {placed, "Placed"},
        {clicked, "Clicked"},
        {hit, "Hit"},
        {fell_over, "FellOver"},
        {stood_up, "StoodUp"},
        {touched, "Touched"},
        {entered, "Entered"},
        {left, "Left"},
        {used, "Used"},
        {switched, "Switched"},
        {pressed, "PanelPressed"},
        {clip_marked, "AnimEvent"},
        {broke, "Broke"},
        {dented, "Dented"},
        {caught_fire, "CaughtFire"},
        {burnt_out, "BurntOut"},
        {melted, "Melted"},
        {splashed, "Splashed"},
        {got_on, "GotOn"},
        {got_off, "GotOff"},
        {began, "Began"},
        {won, "Won"},
        {lost, "Lost"},
        {life_lost, "LifeLost"},
        {time_up, "TimeUp"},
        {acted, "Action"},
        {act_ended, "ActionEnded"},
        {tween_done, "TweenDone"},
        {cued, "CutsceneEvent"},
        {answered, "PromptAnswered"},
        {cutscene_ended, "CutsceneEnded"},
        {widget_pressed, "UiPressed"},
        {widget_changed, "UiChanged"},
        {widget_typed, "UiTyped"},
        {widget_dropped, "UiDropped"},
        {backed_out, "UiBack"},
        {joined, "PlayerJoined"},
        {parted, "PlayerLeft"},
        {chatted, "Chat"},
        {messaged, "Message"},
        {spotted, "Spotted"},
        {lost_sight, "LostSight"},
        {heard, "Heard"},
        {scared, "Scared"},
        {calmed, "Calmed"},
        {attacks, "Attacks"},
        {arrived, "Arrived"},
        {failed, "Failed"},
        {starts_doing, "StartsDoing"},
        {saw_throw, "SawThrow"},
    });
    const auto* found = std::ranges::find(names, kind, [](const auto& each) { return each.first; });
    return found != names.end() ? found->second : "";
}

void Journal::raise(const Event& event) {
    coming_.push_back(event);
    if (PlayerId& player = coming_.back().player; player == PlayerId::none) {
        player = actor_;
    }
}

void Journal::start_afresh() {
    coming_.clear();
    last_.clear();
}

void Journal::end_tick() {
    last_.swap(coming_);
    coming_.clear();
    ++now_;
}

} // namespace romp
