#include "screens/play/play_screen.hpp"

#include "app/modules/speakers.hpp"
#include "base/text.hpp"

namespace romp {
namespace {

constexpr float news_seconds = 3;
constexpr float wheel_step_dp = 116;

} // namespace

void PlayScreen::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    palette_.lay_out(display_->size(), display_->scale());
    take_up(*palette_.find("grab"));
    after_tick(simulation_->world());
}

void PlayScreen::react(float seconds) {
    const InputFrame& input = controls_->frame();
    seconds_ += seconds;
    news_seconds_left_ -= seconds;
    palette_.lay_out(display_->size(), display_->scale());
    palette_.advance(seconds);

    for (const Happening& happening : input.happenings) {
        switch (happening.kind) {
        case Happening::Kind::moved:
            on_move(happening.position);
            break;
        case Happening::Kind::pressed:
            on_press(happening.position);
            break;
        case Happening::Kind::released:
            on_release(happening.position);
            break;
        case Happening::Kind::cancelled:
            cancel_press();
            break;
        case Happening::Kind::action:
            on_action(happening.action, happening.position);
            break;
        }
        put_away_if_spent();
    }

    const bool over_panel = is_claimed(input.pointer);
    const bool scrolls_row = !over_panel && palette_.covers(input.pointer) && palette_.scrolls();
    if (scrolls_row) {
        palette_.scroll_by(-input.wheel * wheel_step_dp * display_->scale());
    }
    // A ring that is pushed down onto the pictures has arrived, and isn't asking to pan.
    const bool on_pictures = input.device == Device::pad && palette_.covers(input.pointer);
    camera_.steer(input, display_->size(), seconds,
                  {.zoom = input.wheel == 0 || !(over_panel || scrolls_row), .pan = !on_pictures});
    if (const Vec3 eye = camera().eye; eye_sent_ != eye) {
        simulation_->send(command::LookFrom{eye_sent_.emplace(eye)});
    }

    const bool hovers =
        input.has_pointer && !over_panel && (owner_ == Owner::nobody || owner_ == Owner::palette);
    const Card* hovered = hovers ? palette_.card_at(input.pointer) : nullptr;
    if (std::exchange(hovered_, hovered) != hovered && hovered != nullptr && !input.pointer_down) {
        sound(Cue::tick);
    }
    Aim aim = aim_at(input.pointer);
    aim.in_world = aim.in_world && input.has_pointer;
    markers_ = tool_->update(aim);
}

void PlayScreen::after_tick(const World& world) {
    for (const Event& event : world.events()) {
        facts_.has_swung = facts_.has_swung || event.kind == Event::Kind::swung;
        if (event.kind == Event::Kind::placed) {
            camera_.allow(event.point);
        }
        if (is_news(event.kind)) {
            facts_.news = event.kind;
            news_seconds_left_ = news_seconds;
        }
    }
    const int down = world.people().ragdoll_count();
    facts_.any_things = !world.things().all().empty();
    facts_.anyone_down = down > 0;
    facts_.anyone_standing = std::cmp_greater(world.people().all().size(), down);
}

Result<Vec2> PlayScreen::locate_picture(std::string_view id) {
    const Card* card = palette_.find(id);
    if (card == nullptr) {
        std::string known;
        for (const Card& each : palette_.cards()) {
            known += (known.empty() ? "" : ", ") + each.id;
        }
        return fail({.sentence = "There is no picture called " + in_quotes(id) +
                                 ". There are: " + known + "."});
    }
    palette_.bring_into_view(*card);
    return palette_.rect_of(*card).centre();
}

Result<Vec2> PlayScreen::locate_world(Vec3 point) {
    const std::optional<Vec2> pixel = camera().pixel_of(point, display_->size());
    if (!pixel) {
        return fail({.sentence = "That point is behind the camera."});
    }
    return *pixel;
}

std::string_view PlayScreen::hint() const {
    HintFacts facts = facts_;
    facts.device = controls_->frame().device;
    facts.holding = owner_ == Owner::pulled_card && chosen_->block != nullptr
                        ? HintFacts::Holding::toy_from_palette
                        : tool_->holding(simulation_->world());
    facts.over_pictures = palette_.covers(controls_->frame().pointer);
    if (news_seconds_left_ <= 0) {
        facts.news.reset();
    }
    return hint_for(facts);
}

Aim PlayScreen::aim_at(Vec2 pixel) const {
    return {.simulation = *simulation_,
            .camera = camera(),
            .view = display_->size(),
            .scale = display_->scale(),
            .device = controls_->frame().device,
            .pixel = pixel,
            .in_world = !palette_.covers(pixel) && !is_claimed(pixel),
            .over_pictures = palette_.covers(pixel),
            .seconds = seconds_};
}

bool PlayScreen::is_claimed(Vec2 pixel) const {
    bool claimed = false;
    modules_->each<PointerClaim>(
        [&](const PointerClaim& claim) { claimed = claimed || claim.claims(pixel); });
    return claimed;
}

void PlayScreen::on_press(Vec2 pixel) {
    if (is_claimed(pixel)) {
        return;
    }
    if (palette_.covers(pixel)) {
        owner_ = Owner::palette;
        palette_.press(pixel);
    } else {
        owner_ = Owner::tool;
        tool_->press(aim_at(pixel));
    }
}

void PlayScreen::on_move(Vec2 pixel) {
    if (owner_ == Owner::tool) {
        tool_->move(aim_at(pixel));
    } else if (const Card* pulled = owner_ == Owner::palette ? palette_.drag(pixel) : nullptr) {
        choose(*pulled);
        owner_ = Owner::pulled_card;
    }
}

void PlayScreen::on_release(Vec2 pixel) {
    const Aim aim = aim_at(pixel);
    if (owner_ == Owner::pulled_card && !aim.in_world) {
        cancel_press();
    }
    switch (std::exchange(owner_, Owner::nobody)) {
    case Owner::palette:
        if (const Card* clicked = palette_.release(pixel)) {
            choose(*clicked);
        }
        break;
    case Owner::tool:
        tool_->release(aim);
        break;
    case Owner::pulled_card:
        tool_->use(aim);
        break;
    case Owner::nobody:
        break;
    }
}

bool PlayScreen::cancel_press() {
    const Owner owner = std::exchange(owner_, Owner::nobody);
    palette_.cancel();
    if (owner == Owner::pulled_card) {
        take_up(*last_tool_);
        return true;
    }
    return tool_->cancel(aim_at(controls_->frame().pointer));
}

void PlayScreen::on_action(Action action, Vec2 pixel) {
    if (const std::optional<int> index = picture_index(action)) {
        if (std::cmp_less(*index, palette_.row().size())) {
            choose(palette_.row()[*index]);
        }
        return;
    }
    switch (action) {
    case Action::use:
        if (const Aim aim = aim_at(pixel); aim.in_world && owner_ == Owner::nobody) {
            tool_->use(aim);
        }
        break;
    case Action::put_back:
        if (!cancel_press()) {
            take_up(*palette_.find("grab"));
        }
        break;
    case Action::next_picture:
        choose_neighbour(1);
        break;
    case Action::previous_picture:
        choose_neighbour(-1);
        break;
    case Action::everyone_up:
        choose(*palette_.find("getup"));
        break;
    case Action::undo:
    case Action::redo:
        choose(*palette_.find(name_of(action)));
        break;
    default:
        break;
    }
}

void PlayScreen::choose(const Card& card) {
    sound(Cue::choose);
    if (card.kind == Card::Kind::action) {
        simulation_->send(card.command);
        return;
    }
    cancel_press();
    take_up(card);
    news_seconds_left_ = 0;
    if (!controls_->frame().pointer_down) {
        palette_.bring_into_view(card);
    }
}

void PlayScreen::choose_neighbour(int step) {
    const std::span<const Card> row = palette_.row();
    const auto count = std::ssize(row);
    choose(row[(chosen_ - row.data() + step + count) % count]);
    // Passing a tool on the way to a toy isn't asking for that tool.
    last_tool_ = chosen_->kind == Card::Kind::tool ? chosen_ : palette_.find("grab");
}

void PlayScreen::take_up(const Card& card) {
    tool_ = card.take_up(simulation_->world());
    chosen_ = &card;
    last_tool_ = card.kind == Card::Kind::tool ? &card : last_tool_;
}

void PlayScreen::put_away_if_spent() {
    if (tool_->is_spent()) {
        take_up(*last_tool_);
    }
}

void PlayScreen::sound(Cue cue) const {
    if (auto* speakers = modules_->find<Speakers>()) {
        speakers->play({.cue = cue});
    }
}

} // namespace romp
