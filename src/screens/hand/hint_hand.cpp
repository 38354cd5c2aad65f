#include "screens/hand/hint_hand.hpp"

#include "app/settings/preferences.hpp"
#include "screens/look/looker.hpp"
#include "screens/play/card_portraits.hpp"
#include "screens/shell/draw/menu_signs.hpp"
#include "screens/view/framing.hpp"
#include "screens/view/world_view.hpp"

namespace romp {
namespace {

constexpr struct {
    float waits_seconds = 4;
    /// It acts this many times, and then rests for as long as it would take to act `rests` more.
    float acts = 3;
    float rests = 5;
    float glove_dp = 120;
    float ripple_seconds = 0.5f;
} hand_tuning;

/// Moving the mouse about isn't acting: a child who is stuck does that too.
bool is_acting(const InputFrame& input) {
    return input.pointer_down || input.turn != Vec2() || input.pan != Vec3() || input.zoom != 1 ||
           input.drag != Vec2() || std::ranges::any_of(input.happenings, [](const Happening& each) {
               return each.kind != Happening::Kind::moved;
           });
}

} // namespace

void HintHand::advance(float seconds) {
    const auto& controls = modules_->get<Controls>();
    const auto& play = modules_->get<PlayScreen>();
    const auto* looker = modules_->find<Looker>();
    const bool is_wanted = preferences_of(*modules_).hint_hand && play.is_open() &&
                           !play.walk().is_on() && !modules_->get<Display>().is_shared() &&
                           modules_->get<Simulation>().player().may(Right::build) &&
                           !controls.is_hushed() &&
                           (looker == nullptr || looker->opened() == nullptr) &&
                           !modules_->get<Simulation>().world().systems().rules.is_on();
    idle_seconds_ = is_wanted && !is_acting(controls.frame()) ? idle_seconds_ + seconds : 0;
    const float turns = (idle_seconds_ - hand_tuning.waits_seconds) / Mime::seconds;
    const bool is_due =
        turns >= 0 && std::fmod(turns, hand_tuning.acts + hand_tuning.rests) < hand_tuning.acts;
    mime_ = is_due ? mime_for(scene()) : std::nullopt;
}

MimeScene HintHand::scene() const {
    const auto& play = modules_->get<PlayScreen>();
    const World& world = modules_->get<Simulation>().world();
    const Palette& palette = play.palette();
    const auto place_of = [&](const Card* card) {
        return card != nullptr && palette.shows(*card)
                   ? std::optional(palette.rect_of(*card).centre())
                   : std::nullopt;
    };
    MimeScene scene{.facts = play.facts(),
                    .person_card = place_of(palette.find("person")),
                    .bat_card = place_of(palette.find("bat")),
                    .get_up_card = place_of(palette.find("getup")),
                    .lawn = Vec2(palette.view().x / 2, 0.72f * palette.top())};
    const Camera camera = play.camera();
    const Rect open{{0, palette.sky().high.y}, {palette.view().x, palette.top()}};
    bool has_someone = false;
    for (const auto& [id, thing] : world.things().all() | std::views::take(64)) {
        const auto* creature = world.creatures().all().find(id);
        const bool is_standing = creature != nullptr && !creature->ragdoll;
        const auto pixel =
            camera.pixel_of(world.bounds(id).centre(), modules_->get<Display>().size());
        if (pixel && open.contains(*pixel) && !has_someone && (is_standing || !scene.target)) {
            scene.target = pixel;
            has_someone = is_standing;
        }
    }
    return scene;
}

// Each picture takes most of a frame to make, so each waits until it is needed.
PictureId HintHand::kept(Portrait& portrait, const std::function<DrawList()>& scene) const {
    const int side = modules_->get<Display>().scale() > 1.6f ? 384 : 192;
    if (std::exchange(portrait.side, side) != side) {
        auto& picture = modules_->get<Picture>();
        picture.canvas().remove_picture(portrait.id);
        portrait.id = picture.canvas().add_picture(picture.renderer().portrait(scene(), side));
    }
    return portrait.id;
}

PictureId HintHand::glove() {
    ModelRef model;
    return kept(glove_, [&] {
        model = menu::pointing_glove();
        DrawList list;
        list.instances.push_back({.model = model.get(), .glow = Vec3(0.12f)});
        frame_models(list, {0, 0.1f, 1});
        fingertip_ = list.camera.pixel_of({}, Vec2(1)).value_or(Vec2());
        return list;
    });
}

PictureId HintHand::person() {
    // Person's own card has no legs.
    const Card* card = modules_->get<PlayScreen>().palette().find("walk");
    const CardPortraits portraits(modules_->get<WorldView>().cast());
    return card != nullptr ? kept(person_, [&] { return portraits.scene_of(*card); })
                           : PictureId::none;
}

void HintHand::compose() {
    if (!mime_) {
        return;
    }
    const PictureId glove_picture = glove();
    Canvas& canvas = modules_->get<Picture>().canvas();
    const float dp = modules_->get<Display>().scale();
    const Mime::Moment moment =
        mime_->at(std::fmod(idle_seconds_ - hand_tuning.waits_seconds, Mime::seconds));
    if (const float ripple = moment.seconds_since_touch / hand_tuning.ripple_seconds;
        ripple > 0 && ripple < 1) {
        canvas.ring(moment.tip, (14 + 42 * ripple) * dp, 8 * (1 - ripple) * dp,
                    theme::chosen.face.faded(1 - ripple * ripple));
    }
    if (mime_->to && moment.pressed > 0) {
        canvas.picture(person(), Rect::around(moment.tip - Vec2(8, 12) * dp, Vec2(150 * dp)), 0,
                       0.85f * moment.pressed);
    }
    const float side = hand_tuning.glove_dp * dp * (1 - 0.12f * moment.pressed);
    const Vec2 corner = moment.tip + Vec2(14, 20) * dp * (1 - moment.pressed) - fingertip_ * side;
    canvas.picture(glove_picture, {corner, corner + side}, 0, moment.opacity);
    draw_device(moment.tip + Vec2(84, 8) * dp, moment);
}

// Beside the glove is the button that does the pressing. A finger needs none.
void HintHand::draw_device(Vec2 centre, const Mime::Moment& moment) const {
    Canvas& canvas = modules_->get<Picture>().canvas();
    const auto& controls = modules_->get<Controls>();
    const float dp = modules_->get<Display>().scale();
    const float opacity = moment.opacity;
    if (controls.frame().device == Device::pad) {
        const std::string button = controls.control_of("press");
        const Vec2 size{std::max(ui::text_width(button, 26 * dp) + 20 * dp, 44 * dp), 44 * dp};
        const Vec2 top = centre - Vec2(0, 6 * (1 - moment.pressed) * dp);
        canvas.box(Rect::around(centre, size).grown(3 * dp), 25 * dp, theme::white.faded(opacity));
        canvas.box(Rect::around(centre, size), 22 * dp, Ink{0x1f6b2d, opacity});
        canvas.box(Rect::around(top, size), 22 * dp, Ink{0x35a84a, opacity});
        canvas.centred_text(button, top, 26 * dp, theme::white.faded(opacity));
    } else if (controls.frame().device == Device::mouse) {
        const Rect body = Rect::around(centre, Vec2(36, 52) * dp);
        const bool is_left = !preferences_of(*modules_).rebindings.left_handed;
        Rect button = Rect(body).cut_top(24 * dp);
        canvas.box(body, 18 * dp, theme::paper.faded(opacity));
        canvas.push_clip(is_left ? button.cut_left(18 * dp) : button.cut_right(18 * dp));
        canvas.box(body, 18 * dp, theme::caret.faded(opacity * moment.pressed));
        canvas.pop_clip();
        canvas.outline(body, 18 * dp, 3 * dp, theme::text.faded(opacity));
        const float y = body.low.y + 24 * dp;
        canvas.line(std::array{Vec2(body.low.x, y), Vec2(body.high.x, y)}, 2 * dp,
                    theme::text.faded(opacity));
        canvas.line(std::array{Vec2(centre.x, body.low.y), Vec2(centre.x, y)}, 2 * dp,
                    theme::text.faded(opacity));
    }
}

} // namespace romp
