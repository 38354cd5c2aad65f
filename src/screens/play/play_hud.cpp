#include "screens/play/play_hud.hpp"

#include "ui/prompt.hpp"

namespace romp {
namespace {

/// Lengths are in dp.
struct HudTuning {
    float corner = 20;
    float edge = 6;
    float inset = 6;
    float label_share = 0.24f; ///< Of a card's height.
    float lift = 10;
    float hint_size = 22;
    float hint_gap = 42;
    float least_hint_width = 520;
    float spring = 420;
    float spring_damping = 22;
};

constexpr HudTuning tuning;

const theme::CardColours& colours_of(Card::Kind kind) {
    return kind == Card::Kind::toy    ? theme::toy
           : kind == Card::Kind::tool ? theme::tool
                                      : theme::action;
}

} // namespace

void PlayHud::start(Modules& modules) {
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    screen_ = &modules.get<PlayScreen>();
    picture_ = &modules.get<Picture>();
    portraits_.emplace(modules.get<WorldView>().cast(), blocks_);
    for (const Card& card : screen_->palette().cards()) {
        faces_.push_back({.usefulness = screen_->is_useful(card) ? 1.0f : 0.0f});
    }
    hint_ = screen_->hint();
    hint_seconds_ = 1;
}

void PlayHud::advance(float seconds) {
    seconds_ += seconds;
    hint_seconds_ =
        std::exchange(hint_, screen_->hint()) == screen_->hint() ? hint_seconds_ + seconds : 0;

    const int steps = static_cast<int>(std::ceil(seconds / tick_seconds));
    for (const auto [card, face] : std::views::zip(screen_->palette().cards(), faces_)) {
        float goal = &card == screen_->hovered() ? 1.0f : &card == &screen_->chosen() ? 0.6f : 0.0f;
        goal = &card == screen_->palette().pressed() ? -0.4f : goal;
        // A long frame is taken in pieces, or the spring would fly apart.
        for (int step = 0; step < steps; ++step) {
            const float piece = seconds / static_cast<float>(steps);
            face.lift_speed +=
                ((goal - face.lift) * tuning.spring - face.lift_speed * tuning.spring_damping) *
                piece;
            face.lift += face.lift_speed * piece;
        }
        face.usefulness = approach(face.usefulness, screen_->is_useful(card) ? 1 : 0, 6 * seconds);
    }
}

void PlayHud::compose() {
    const Palette& palette = screen_->palette();
    const Vec2 view = display_->size();
    for (const auto [card, face] : std::views::zip(palette.cards(), faces_)) {
        const Rect rect = palette.rect_of(card);
        if (rect.high.x > 0 && rect.low.x < view.x) {
            draw_card(card, face);
        }
    }
    draw_arrows();

    draw_hint();
    draw_ring_cursor();
}

// It goes in the sky if there is room beside the actions, since the lawn is for playing on.
void PlayHud::draw_hint() {
    const Palette& palette = screen_->palette();
    const Vec2 view = display_->size();
    const float dp = display_->scale();
    const Rect first_action = palette.rect_of(palette.cards()[palette.row().size()]);
    const float room_in_sky = 2 * (first_action.low.x - 12 * dp) - view.x;
    const bool in_sky = room_in_sky > tuning.least_hint_width * dp;
    const float height = in_sky ? tuning.hint_gap * dp : palette.top() - tuning.hint_gap * dp;
    const float arrival = eased(-0.08f, 0.16f, hint_seconds_);
    draw_prompt(picture_->canvas(), hint_, {view.x / 2, height + 6 * (1 - arrival) * dp},
                tuning.hint_size * dp, in_sky ? room_in_sky : view.x - 16 * dp, arrival);
}

void PlayHud::draw_card(const Card& card, Face& face) {
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const theme::CardColours& colours =
        &card == &screen_->chosen() ? theme::chosen : colours_of(card.kind);
    const Rect place = screen_->palette().rect_of(card);
    const float lift = face.lift * (card.kind == Card::Kind::action ? 0.5f : 1);
    const Rect whole = place.grown(lift * 2.5f * dp).moved({0, -lift * tuning.lift * dp});
    const Rect front{whole.low, whole.high - Vec2(0, tuning.edge * dp)};
    const float corner = tuning.corner * place.size().x / 104;
    const float label_height = place.size().y * tuning.label_share;
    const Rect patch{front.low + tuning.inset * dp,
                     front.high - Vec2(tuning.inset * dp, label_height)};

    canvas.shadow(whole.moved({0, (2 + 3 * std::max(lift, 0.0f)) * dp}), corner, 9 * dp, 0.3f);
    canvas.box(whole, corner, colours.edge);
    canvas.box(front, corner, colours.face);
    canvas.box(patch, corner - tuning.inset * dp * 0.8f, colours.patch);

    const float side =
        place.size().y * (1 - tuning.label_share) - (tuning.edge + tuning.inset) * dp;
    refresh_picture(card, face, side);
    const float eager = std::max(face.lift, 0.0f);
    const float wiggle = &card == screen_->hovered() ? 0.07f * eager * sine(7 * seconds_) : 0;
    const float strength = glm::mix(0.38f, 1.0f, face.usefulness);
    const Vec2 centre = patch.centre() - Vec2(0, 2 * eager * dp);
    canvas.picture(face.picture, Rect::around(centre, Vec2(side * (1 + 0.12f * eager))), wiggle,
                   strength);
    canvas.centred_text(card.label, {front.centre().x, front.high.y - label_height * 0.54f},
                        label_height * 0.8f, theme::text.faded(strength));
}

void PlayHud::refresh_picture(const Card& card, Face& face, float side) {
    // Sizes come in steps, so that dragging the window's edge doesn't draw them all every frame.
    const int wanted = std::min(static_cast<int>(std::ceil(side * 1.5f / 64)) * 64, 384);
    if (face.picture_side != wanted) {
        picture_->canvas().remove_picture(face.picture);
        face.picture = picture_->canvas().add_picture(
            picture_->renderer().portrait(portraits_->scene_of(card), wanted));
        face.picture_side = wanted;
    }
}

void PlayHud::draw_arrows() {
    Canvas& canvas = picture_->canvas();
    for (const int side : {-1, 1}) {
        const std::optional<Rect> rect = screen_->palette().arrow(side);
        if (!rect) {
            continue;
        }
        const float radius = rect->size().x * 0.42f;
        const Vec2 centre = rect->centre();
        const float forward = static_cast<float>(side) * radius * 0.2f;
        canvas.shadow(Rect::around(centre, Vec2(2 * radius)), radius, radius * 0.3f, 0.35f);
        canvas.disc(centre + Vec2(0, radius * 0.12f), radius, theme::chosen.edge);
        canvas.disc(centre, radius, theme::chosen.face);
        canvas.line(std::array{centre + Vec2(-0.6f * forward, -0.42f * radius),
                               centre + Vec2(1.4f * forward, 0),
                               centre + Vec2(-0.6f * forward, 0.42f * radius)},
                    radius * 0.24f, theme::text);
    }
}

void PlayHud::draw_ring_cursor() {
    const InputFrame& input = controls_->frame();
    if (input.ring <= 0) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const float dp = display_->scale();
    const float radius = (input.pointer_down ? 13.0f : 18.0f) * dp;
    canvas.bring_to_front();
    canvas.ring(input.pointer, radius, 9 * dp, theme::text.faded(0.8f * input.ring));
    canvas.ring(input.pointer, radius, 5 * dp,
                (input.pointer_down ? theme::chosen.face : theme::white).faded(input.ring));
    canvas.disc(input.pointer, 3 * dp, theme::white.faded(input.ring));
}

} // namespace romp
