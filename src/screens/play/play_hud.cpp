#include "screens/play/play_hud.hpp"

#include "app/settings/preferences.hpp"
#include "screens/rewind/rewinder.hpp"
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
    float name_tag_height = 28; ///< On a split screen, the hint goes below it.
    float least_hint_width = 440;
    /// Of a view that has room for the hint between a walker's thumbs.
    float width_between_thumbs = 1000;
    float clock_height = 66;
    float reading_seconds = 5;
    float slide_seconds = 0.22f;
    float spring = 420;
    float spring_damping = 22;
};

constexpr HudTuning hud_tuning;

/// Each drawer has a colour, which the cards in it share.
constexpr std::array<theme::CardColours, drawer_names.size()> drawer_colours{
    theme::toy,
    {theme::paper, {0xc8f0ea}, {0x7cc4ba}},
    {theme::paper, {0xffd3e0}, {0xe39ab2}},
    {theme::paper, {0xd3f0c0}, {0x93c47a}},
    theme::tool,
    {theme::paper, {0xffd2b8}, {0xe89a72}},
    {theme::paper, {0xfff0b3}, {0xe0c25e}},
    {theme::paper, {0xe2f7b0}, {0xa3c655}},
    {theme::paper, {0xb8ecff}, {0x5fb8de}},
    {theme::paper, {0xe0d2ff}, {0xab93e0}}};
constexpr Ink wood{0xd08a45};
constexpr Ink dark_wood{0x96562b};

const theme::CardColours& colours_of(const Card& card) {
    if (card.place == Card::Place::top_right) {
        return theme::action;
    }
    const bool by_drawer =
        card.place == Card::Place::in_drawer && (card.drawer > 0 || card.kind == Card::Kind::toy);
    return by_drawer ? drawer_colours.at(card.drawer) : theme::tool;
}

void draw_arrow(Canvas& canvas, Rect rect, int side) {
    const float radius = std::min(rect.size().x, rect.size().y) * 0.42f;
    const Vec2 centre = rect.centre();
    const float forward = static_cast<float>(side) * radius * 0.2f;
    canvas.shadow(Rect::around(centre, Vec2(2 * radius)), radius, radius * 0.3f, 0.35f);
    canvas.disc(centre + Vec2(0, radius * 0.12f), radius, theme::chosen.edge);
    canvas.disc(centre, radius, theme::chosen.face);
    canvas.line(std::array{centre + Vec2(-0.6f * forward, -0.42f * radius),
                           centre + Vec2(1.4f * forward, 0),
                           centre + Vec2(-0.6f * forward, 0.42f * radius)},
                radius * 0.24f, theme::text);
}

} // namespace

void PlayHud::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    screen_ = &modules.get<PlayScreen>();
    picture_ = &modules.get<Picture>();
    hint_ = controls_->reworded(screen_->hint());
    hint_seconds_ = 1;
}

void PlayHud::advance(float seconds) {
    seconds_ = preferences_of(*modules_).reduced_motion ? 0 : seconds_ + seconds;
    hint_seconds_ += seconds;
    if (const PooledText hint = controls_->reworded(screen_->hint()); hint != hint_) {
        hint_ = hint;
        hint_seconds_ = 0;
    }

    const Palette& palette = screen_->palette();
    const bool same_drawer = std::exchange(drawer_, palette.open_drawer()) == palette.open_drawer();
    drawer_seconds_ = same_drawer ? drawer_seconds_ + seconds : 0;
    row_seconds_ = palette.shows_row() ? row_seconds_ + seconds : 0;

    const int steps = static_cast<int>(std::ceil(seconds / tick_seconds));
    for (const Card& card : palette.cards()) {
        Face& face = faces_[card.id];
        float goal = &card == screen_->hovered() ? 1.0f : is_lit(card) ? 0.6f : 0.0f;
        goal = &card == palette.pressed() ? -0.4f : goal;
        // A long frame is taken in pieces, or the spring would fly apart.
        for (int step = 0; step < steps; ++step) {
            const float piece = seconds / static_cast<float>(steps);
            face.lift_speed += ((goal - face.lift) * hud_tuning.spring -
                                face.lift_speed * hud_tuning.spring_damping) *
                               piece;
            face.lift += face.lift_speed * piece;
        }
        const float useful = screen_->is_useful(card) ? 1 : 0;
        face.usefulness =
            face.usefulness < 0 ? useful : approach(face.usefulness, useful, 6 * seconds);
    }
}

void PlayHud::compose() {
    if (!screen_->is_open()) {
        return;
    }
    const Palette& palette = screen_->palette();
    if (palette.shows_row()) {
        draw_tray();
        draw_chest();
        draw_arrows();
        get_a_card_ready();
    }
    for (const Card& card : palette.cards()) {
        if (!card.is_in_row() && card.place != Card::Place::chest && palette.shows(card)) {
            draw_card(card);
        }
    }
    draw_hint();
    draw_glass();
}

void PlayHud::stop() {
    for (const auto& [id, face] : std::exchange(faces_, {})) {
        picture_->canvas().remove_picture(face.picture);
    }
}

bool PlayHud::is_lit(const Card& card) const {
    const Palette& palette = screen_->palette();
    return &card == &screen_->chosen() ||
           (card.kind == Card::Kind::rewind && palette.is_stowed()) ||
           (card.kind == Card::Kind::walk && screen_->walk().is_on()) ||
           (card.kind == Card::Kind::drawer && card.drawer == palette.open_drawer());
}

Vec2 PlayHud::sunk() const {
    const Palette& palette = screen_->palette();
    return {0,
            eased(hud_tuning.slide_seconds, 0, row_seconds_) * (palette.view().y - palette.top())};
}

// The open drawer slides out from behind the chest, with its cards in it.
void PlayHud::draw_tray() {
    const Palette& palette = screen_->palette();
    Canvas& canvas = picture_->canvas();
    const float dp = palette.scale();
    const Rect chest = palette.chest();
    const bool beside = chest.high.y > palette.row_rect().high.y;
    const float shut = std::pow(progress(hud_tuning.slide_seconds, 0, drawer_seconds_), 3.0f);
    const Vec2 offset =
        sunk() + shut * palette.row_rect().size() * (beside ? Vec2(-1, 0) : Vec2(0, 1));

    Rect tray = palette.row_rect().grown(7 * dp).moved(offset);
    if (beside) {
        tray.low.x = chest.centre().x;
        tray.high.x = std::max(tray.high.x, chest.high.x);
        const Vec2 knob{tray.high.x + 9 * dp, tray.centre().y};
        canvas.disc(knob + Vec2(0, 3 * dp), 14 * dp, dark_wood);
        canvas.disc(knob, 14 * dp, drawer_colours.at(drawer_).edge);
    }
    canvas.shadow(tray.moved({0, 4 * dp}), 26 * dp, 9 * dp, 0.3f);
    canvas.box(tray.moved({0, 4 * dp}), 26 * dp, dark_wood);
    canvas.box(tray, 26 * dp, wood);
    for (const Card* card : palette.row()) {
        if (palette.shows(*card) &&
            (!beside || palette.rect_of(*card).high.x + offset.x > chest.high.x)) {
            draw_card(*card, offset);
        }
    }
}

void PlayHud::draw_chest() {
    const Palette& palette = screen_->palette();
    Canvas& canvas = picture_->canvas();
    const float dp = palette.scale();
    const Rect chest = palette.chest().moved(sunk());
    canvas.shadow(chest.moved({0, 2 * dp}), 22 * dp, 9 * dp, 0.35f);
    canvas.box(chest, 22 * dp, dark_wood);
    if (const std::optional<Rect> arrow = palette.chest_arrow()) {
        draw_arrow(canvas, arrow->moved(sunk()), 1);
    }
    for (const Card& card : palette.cards()) {
        if (card.place != Card::Place::chest || !palette.shows(card)) {
            continue;
        }
        Face& face = faces_[card.id];
        const theme::CardColours& colours = drawer_colours.at(card.drawer);
        const Rect whole = palette.rect_of(card).moved(sunk()).grown((3 * face.lift - 3) * dp);
        const Rect front{whole.low, whole.high - Vec2(0, 5 * dp)};
        if (is_lit(card)) {
            canvas.box(whole.grown(4 * dp), 19 * dp, theme::chosen.face);
        }
        canvas.box(whole, 15 * dp, colours.edge);
        canvas.box(front, 15 * dp, colours.patch);
        refresh_picture(card, face, 52 * dp);
        const float wiggle = &card == screen_->hovered() ? 0.09f * sine(7 * seconds_) : 0;
        canvas.picture(face.picture, Rect::around(front.centre(), Vec2((52 + 6 * face.lift) * dp)),
                       wiggle);
    }
}

// It goes in the sky if there is room between the corners, since the lawn is for playing on.
void PlayHud::draw_hint() {
    const Palette& palette = screen_->palette();
    const float dp = palette.scale();
    if (hint_.empty() || palette.is_cramped()) {
        return;
    }
    const Rect sky = palette.sky();
    const bool in_sky = !palette.is_bare() && sky.size().x > hud_tuning.least_hint_width * dp;
    // The strip shows its time just above itself.
    const float floor = palette.is_stowed()
                            ? modules_->get<Rewinder>().top() - hud_tuning.hint_gap * dp
                            : palette.top();
    const float drop = display_->is_shared() ? hud_tuning.name_tag_height : 0;
    Vec2 centre = in_sky ? Vec2(sky.centre().x, (hud_tuning.hint_gap + drop) * dp)
                         : Vec2(palette.view().x / 2, floor - 0.8f * hud_tuning.hint_gap * dp);
    // A walker's thumbs are down there, so it goes under the buttons at the top.
    const bool fits_between =
        palette.is_bare() && palette.view().x > hud_tuning.width_between_thumbs * dp;
    if (!in_sky && !fits_between && screen_->walk().is_on() &&
        screen_->walk().thumbs().stick_radius > 0) {
        const bool has_clock =
            modules_->get<Simulation>().world().systems().rules.now().left.has_value();
        float ceiling = (drop + (has_clock ? hud_tuning.clock_height : 0)) * dp;
        for (const Card& card : palette.cards()) {
            if (card.place == Card::Place::top_left && palette.shows(card)) {
                ceiling = std::max(ceiling, palette.rect_of(card).high.y);
            }
        }
        centre.y = ceiling + hud_tuning.hint_gap * dp;
    }
    // Over the lawn it is in the way, so it goes once it has been read.
    const bool is_in_the_way = !in_sky && palette.shows_row() && screen_->facts().any_things;
    const float leaving = is_in_the_way ? progress(hud_tuning.reading_seconds,
                                                   hud_tuning.reading_seconds + 0.4f, hint_seconds_)
                                        : 0;
    const float arrival = eased(-0.08f, 0.16f, hint_seconds_);
    draw_prompt(picture_->canvas(), hint_, centre + Vec2(0, 6 * (1 - arrival) * dp),
                hud_tuning.hint_size * dp, in_sky ? sky.size().x : palette.view().x - 16 * dp,
                arrival * (1 - leaving), Overflow::folds);
}

// Look is the one tool that works on pictures too, so it is carried over them and not in the world.
void PlayHud::draw_glass() {
    const InputFrame& input = controls_->frame();
    const Card& card = screen_->chosen();
    if (card.id == "look" && input.has_pointer && screen_->hovered() != &card) {
        const float side = 72 * screen_->palette().scale();
        picture_->canvas().picture(faces_[card.id].picture,
                                   Rect::around(input.pointer + 0.45f * side, Vec2(side)),
                                   0.06f * sine(3 * seconds_));
    }
}

void PlayHud::draw_card(const Card& card, Vec2 offset) {
    Canvas& canvas = picture_->canvas();
    Face& face = faces_[card.id];
    const float dp = screen_->palette().scale();
    const theme::CardColours& colours = is_lit(card) ? theme::chosen : colours_of(card);
    const Rect place = screen_->palette().rect_of(card).moved(offset);
    const float lift = face.lift * (card.is_in_row() ? 1 : 0.5f);
    const Rect whole = place.grown(lift * 2.5f * dp).moved({0, -lift * hud_tuning.lift * dp});
    const Rect front{whole.low, whole.high - Vec2(0, hud_tuning.edge * dp)};
    const float corner = hud_tuning.corner * place.size().x / 104;
    const float label_height = place.size().y * hud_tuning.label_share;
    const Rect patch{front.low + hud_tuning.inset * dp,
                     front.high - Vec2(hud_tuning.inset * dp, label_height)};

    canvas.shadow(whole.moved({0, (2 + 3 * std::max(lift, 0.0f)) * dp}), corner, 9 * dp, 0.3f);
    canvas.box(whole, corner, colours.edge);
    canvas.box(front, corner, colours.face);
    canvas.box(patch, corner - hud_tuning.inset * dp * 0.8f, colours.patch);

    const float side = picture_side_of(card);
    refresh_picture(card, face, side);
    const float eager = std::max(face.lift, 0.0f);
    const float wiggle = &card == screen_->hovered() ? 0.07f * eager * sine(7 * seconds_) : 0;
    const float strength = glm::mix(0.38f, 1.0f, std::abs(face.usefulness));
    const Vec2 centre = patch.centre() - Vec2(0, 2 * eager * dp);
    canvas.picture(face.picture, Rect::around(centre, Vec2(side * (1 + 0.12f * eager))), wiggle,
                   strength);
    const float widest = front.size().x - 2 * hud_tuning.inset * dp;
    const float fit = widest / std::max(canvas.measure(card.label, label_height * 0.8f).x, widest);
    canvas.centred_text(card.label, {front.centre().x, front.high.y - label_height * 0.54f},
                        label_height * 0.8f * fit, theme::text.faded(strength));
}

float PlayHud::picture_side_of(const Card& card) const {
    const Palette& palette = screen_->palette();
    return palette.rect_of(card).size().y * (1 - hud_tuning.label_share) -
           (hud_tuning.edge + hud_tuning.inset) * palette.scale();
}

// One in a frame, so that opening a drawer doesn't sculpt and draw all of its toys at once. In
// software even one would stall the game, and the cache has them from the second start on.
void PlayHud::get_a_card_ready() {
    const std::span cards = screen_->palette().cards();
    if (cards_ready_ >= cards.size() || picture_->renderer().gpu().is_software) {
        return;
    }
    if (const Card& card = cards[cards_ready_++]; card.place == Card::Place::in_drawer) {
        refresh_picture(card, faces_[card.id], picture_side_of(card));
        // A picture that came from the cache has left its model unmade.
        std::ignore = portraits().scene_of(card);
    }
}

const CardPortraits& PlayHud::portraits() {
    return portraits_ ? *portraits_ : portraits_.emplace(modules_->get<WorldView>().cast());
}

void PlayHud::refresh_picture(const Card& card, Face& face, float side) {
    // Sizes come in steps, so that dragging the window's edge doesn't draw them all every frame.
    const int wanted = std::min(static_cast<int>(std::ceil(side * 1.5f / 64)) * 64, 384);
    if (face.picture_side != wanted || face.pictured != card.block) {
        picture_->canvas().remove_picture(face.picture);
        Renderer& renderer = picture_->renderer();
        const auto draw = [&] { return renderer.portrait(portraits().scene_of(card), wanted); };
        // An imported model may have changed since, with nothing here to show for it.
        const Block* block = card.block;
        const std::string subject =
            fmt::format("{} {} {}", card.id, std::to_underlying(renderer.quality()),
                        block != nullptr ? block->id + block->text : "");
        face.picture = picture_->canvas().add_picture(
            block != nullptr && (block->imported || !block->asset.empty())
                ? draw()
                : cache_.find_or_draw(subject, wanted, draw));
        face.picture_side = wanted;
        face.pictured = card.block;
    }
}

void PlayHud::draw_arrows() {
    for (const int side : {-1, 1}) {
        if (const std::optional<Rect> rect = screen_->palette().arrow(side)) {
            draw_arrow(picture_->canvas(), *rect, side);
        }
    }
}

} // namespace romp
