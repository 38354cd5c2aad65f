#include "screens/sofa/sofa_hud.hpp"

#include "app/settings/preferences.hpp"
#include "screens/shell/draw/menu_signs.hpp"
#include "screens/sofa/invitation.hpp"
#include "screens/sofa/split.hpp"
#include "screens/together/name_tag.hpp"
#include "screens/view/framing.hpp"
#include "ui/prompt.hpp"

namespace romp {
namespace {

/// Lengths are in dp.
constexpr struct {
    float frame = 5;
    float border = 6;
    float corner = 26;
    float tag = name_tab_dp - 8;
    int pad_pixels = 384;
    Ink wood{0x96562b};
    Ink plank{0xd9974f};
    Ink veil{0x1c2f55, 0.6f};
} sofa_look;

} // namespace

void SofaHud::start(Modules& modules) {
    modules_ = &modules;
    sofa_ = &modules.get<Sofa>();
    picture_ = &modules.get<Picture>();
}

void SofaHud::advance(float seconds) {
    seconds_ = preferences_of(*modules_).reduced_motion ? 0 : seconds_ + seconds;
}

void SofaHud::compose() {
    draw_invitation();
    const std::span<const Rect> views = sofa_->views();
    if (views.empty() || !modules_->get<Display>().is_shared()) {
        return;
    }
    for (const auto& seat : sofa_->seats()) {
        picture_->begin_view(seat->area());
        seat->each<Module>([](Module& module) { module.compose(); });
        picture_->end_view();
    }
    picture_->canvas().send_to_back();
    for (const Rect& spare : views.subspan(1 + sofa_->seats().size())) {
        draw_spare(spare);
    }
    draw_frame(views.front(), modules_->get<Simulation>().me());
    for (const auto& seat : sofa_->seats()) {
        draw_frame(seat->area(), seat->player());
    }
    // What is drawn after this is the first player's again.
    picture_->canvas().enter_view(views.front());
}

void SofaHud::draw_frame(const Rect& view, PlayerId id) {
    Canvas& canvas = picture_->canvas();
    const Player& player = modules_->get<Simulation>().world().player(id);
    const float dp = shared_scale(view.size());
    const float frame = std::ceil(sofa_look.frame * dp);
    const float corner = sofa_look.corner * dp;
    if (player.badge.away) {
        draw_unplugged(view, id);
    }
    // A stroke as thick as the corners are round fills those too.
    canvas.push_clip(view.grown(2));
    canvas.outline(view.grown(corner / 2 - frame), 1.5f * corner, corner, sofa_look.wood);
    canvas.pop_clip();
    const float border = sofa_look.border * dp;
    canvas.outline(view.grown(1 - frame - border / 2), corner - border / 2, border, ink_of(id));
    if (player.id != PlayerId::none) {
        const std::string name = player.name();
        const Vec2 size = name_tag_size(name, sofa_look.tag * dp);
        draw_name_tag(canvas, id, name,
                      Rect::around({view.centre().x, view.low.y + 0.62f * size.y}, size));
    }
}

void SofaHud::draw_pad(Vec2 centre, float side) {
    if (pad_ == PictureId::none) {
        const ModelRef pad = menu::sign_named("pad");
        DrawList list;
        list.instances.push_back({pad.get()});
        frame_models(list, {0.1f, 0.15f, 1});
        pad_ = picture_->canvas().add_picture(
            picture_->renderer().portrait(list, sofa_look.pad_pixels));
    }
    const Vec2 hop{0, -0.04f * side * std::abs(sine(2.5f * seconds_))};
    picture_->canvas().picture(pad_, Rect::around(centre + hop, Vec2(side)),
                               0.08f * sine(2.5f * seconds_));
}

void SofaHud::draw_unplugged(const Rect& view, PlayerId id) {
    Canvas& canvas = picture_->canvas();
    const float dp = shared_scale(view.size());
    const Rect card = Rect::around(view.centre(), Vec2(620, 360) * dp);
    canvas.box(view, 0, sofa_look.veil);
    canvas.shadow(card.moved({0, 8 * dp}), 40 * dp, 16 * dp, 0.45f);
    canvas.box(card.moved({0, 9 * dp}), 40 * dp, ink_of(id));
    canvas.box(card, 40 * dp, theme::paper);
    draw_pad(card.centre() - Vec2(0, 70 * dp), 220 * dp);
    canvas.centred_text("Your pad is unplugged", card.centre() + Vec2(0, 68 * dp), 46 * dp,
                        theme::text);
    canvas.centred_text("Plug it in, or press A on another", card.centre() + Vec2(0, 122 * dp),
                        30 * dp, theme::quiet_text);
}

void SofaHud::draw_spare(const Rect& view) {
    constexpr int planks = 6;
    Canvas& canvas = picture_->canvas();
    const float dp = shared_scale(view.size());
    canvas.box(view.grown(2), 0, sofa_look.wood);
    Rect rest = view.grown(-sofa_look.frame * dp);
    const float pitch = rest.size().y / planks;
    for (int plank = 0; plank < planks; ++plank) {
        canvas.box(rest.cut_top(pitch - 4 * dp, 4 * dp), 14 * dp,
                   sofa_look.plank.faded(plank % 2 == 0 ? 1 : 0.88f));
    }
    const Vec2 middle = view.centre() - Vec2(0, 60 * dp);
    canvas.disc(middle + Vec2(0, 9 * dp), 170 * dp, sofa_look.wood);
    canvas.disc(middle, 170 * dp, theme::toy.patch);
    draw_pad(middle, 300 * dp);
    draw_prompt(canvas, "Room for one more! Press [A]", middle + Vec2(0, 250 * dp), 44 * dp,
                view.size().x, 1);
}

void SofaHud::draw_invitation() {
    const auto* invitation = modules_->find<Invitation>();
    const std::optional<Rect> place = invitation != nullptr ? invitation->card() : std::nullopt;
    if (!place) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const InputFrame& input = modules_->get<Controls>().frame();
    const float dp = modules_->get<Display>().scale();
    const theme::CardColours& colours =
        input.has_pointer && invitation->claims(input.pointer) ? theme::chosen : theme::tool;
    const Rect whole = place->moved({1.1f * place->size().x * (1 - invitation->arrival()), 0});
    Rect face = whole.moved({0, invitation->is_pressed() ? 4 * dp : 0});
    face.high.y -= 6 * dp;
    canvas.shadow(whole.moved({0, 2 * dp}), 22 * dp, 9 * dp, 0.3f);
    canvas.box(whole, 22 * dp, colours.edge);
    canvas.box(face, 22 * dp, colours.face);
    const Rect patch = face.cut_left(face.size().y).grown(-7 * dp);
    canvas.box(patch, 16 * dp, colours.patch);
    draw_pad(patch.centre(), patch.size().y);
    canvas.centred_text("A friend on the pad?", face.centre() - Vec2(4, 16) * dp, 21 * dp,
                        theme::text);
    canvas.centred_text("Split the screen", face.centre() + Vec2(-4, 14) * dp, 25 * dp,
                        theme::caret);
}

} // namespace romp
