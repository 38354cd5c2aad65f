#include "screens/view/captions.hpp"

#include "screens/look/play_area.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// Lengths are in dp.
struct CaptionLook {
    float bubble_seconds = 4;
    std::size_t most_bubbles = 4;
    float words_size = 28;
    float widest_bubble = 440;
    Vec2 padding{22, 13};
    float tail = 18;
    /// Both keep below the pictures along the top.
    float top = 118;
    float margin = 18;
    float score_height = 62;
    float gain_seconds = 1.1f;
};

constexpr CaptionLook caption_style;

/// Overshoots a little, and settles at 1.
float pop(float seconds) {
    return 1 - std::exp(-12 * seconds) * cosine(20 * seconds);
}

bool overlap(const Rect& one, const Rect& other) {
    return glm::all(glm::lessThan(one.low, other.high)) &&
           glm::all(glm::lessThan(other.low, one.high));
}

} // namespace

void Captions::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    simulation_ = &modules.get<Simulation>();
    view_ = &modules.get<WorldView>();
    picture_ = &modules.get<Picture>();
}

void Captions::after_tick(const World& world) {
    for (const Event& event : world.events()) {
        if (event.kind != Event::Kind::said || event.text.empty()) {
            continue;
        }
        // A speaker says one thing at a time, and one that chatters doesn't keep popping up.
        const auto last = std::ranges::find(bubbles_, event.thing, &Bubble::speaker);
        if (last != bubbles_.end()) {
            *last = {event.text, event.thing, last->age < 0.6f ? std::min(last->age, 0.4f) : 0};
            continue;
        }
        if (bubbles_.size() == caption_style.most_bubbles) {
            bubbles_.erase(bubbles_.begin());
        }
        bubbles_.push_back({event.text, event.thing});
    }
    if (const double change = world.score() - std::exchange(score_, world.score()); change != 0) {
        gain_ = change + (seconds_since_gain_ < caption_style.gain_seconds / 2 ? gain_ : 0);
        seconds_since_gain_ = 0;
    }
}

void Captions::after_jump(const World& world) {
    bubbles_.clear();
    score_ = world.score();
    seconds_since_gain_ = 100;
}

void Captions::advance(float seconds) {
    seconds_since_gain_ += seconds;
    for (Bubble& bubble : bubbles_) {
        bubble.age += seconds;
    }
    std::erase_if(bubbles_,
                  [](const Bubble& bubble) { return bubble.age > caption_style.bubble_seconds; });
}

void Captions::compose() {
    const Rect area = play_area(*modules_, *display_);
    PooledList<Rect> taken;
    const Systems& systems = simulation_->world().systems();
    if (systems.rules.now().shows_hud && !systems.theatre.is_showing() &&
        (shown_score() != 0 || seconds_since_gain_ < caption_style.bubble_seconds)) {
        taken.push_back(draw_score(area));
    }
    if (view_->past() == nullptr) {
        for (const Bubble& bubble : bubbles_) {
            taken.push_back(draw_bubble(bubble, area, taken));
        }
    }
}

double Captions::shown_score() const {
    return view_->past() != nullptr ? view_->past()->score : score_;
}

Rect Captions::draw_score(const Rect& area) {
    Canvas& canvas = picture_->canvas();
    if (star_ == PictureId::none) {
        DrawList scene{.camera = {{0, 0, 3.2f}, {}, from_degrees(20)}};
        view_->cast().draw_star(scene, {}, 1, 0);
        star_ = canvas.add_picture(picture_->renderer().portrait(scene, 192));
    }
    const float dp = play_scale(area, *display_);
    const float swell = 1 + 0.3f * (1 - pop(seconds_since_gain_));
    const std::string digits = fmt::format("{:.7g}", shown_score());
    const float height = caption_style.score_height * dp;
    const float width = canvas.measure(digits, 0.7f * height).x + 1.5f * height;
    const Vec2 corner{area.high.x - caption_style.margin * dp - width, caption_style.top * dp};
    const Rect pill{corner, corner + Vec2(width, height)};

    canvas.shadow(pill.moved({0, 3 * dp}), height / 2, 9 * dp, 0.3f);
    canvas.box(pill.moved({0, 5 * dp}), height / 2, theme::toy.edge);
    canvas.box(pill, height / 2, theme::paper);
    canvas.picture(star_,
                   Rect::around(corner + height * Vec2(0.55f, 0.48f), Vec2(0.92f * height * swell)),
                   2 * (swell - 1));
    canvas.centred_text(digits, {pill.centre().x + 0.36f * height, pill.centre().y},
                        0.7f * height * swell, theme::text);

    if (const float through = seconds_since_gain_ / caption_style.gain_seconds; through < 1) {
        const std::string gain = fmt::format("{:+.7g}", gain_);
        const float opacity = progress(1, 0.7f, through);
        const Vec2 size = canvas.measure(gain, 30 * dp) + Vec2(24, 8) * dp;
        const Rect chip = Rect::around(
            {corner.x - size.x / 2 - 10 * dp * pop(seconds_since_gain_), pill.centre().y}, size);
        canvas.box(chip, size.y / 2, theme::chosen.face.faded(opacity));
        canvas.centred_text(gain, chip.centre(), 30 * dp, theme::text.faded(opacity));
    }
    return pill;
}

Rect Captions::draw_bubble(const Bubble& bubble, const Rect& area, std::span<const Rect> taken) {
    Canvas& canvas = picture_->canvas();
    const float dp = play_scale(area, *display_);
    const float margin = caption_style.margin * dp;
    const float wrap = std::min(caption_style.widest_bubble * dp,
                                area.size().x - 2 * (margin + caption_style.padding.x * dp));
    const Vec2 words = canvas.measure(bubble.words, caption_style.words_size * dp, wrap);
    const Vec2 size = words + 2.0f * caption_style.padding * dp;

    std::optional<Vec2> mouth;
    if (const World& world = simulation_->world(); world.things().find(bubble.speaker) != nullptr) {
        const Bounds bounds = world.bounds(bubble.speaker);
        mouth = picture_->list().camera.pixel_of(bounds.bottom_centre() + y_axis * bounds.size().y,
                                                 display_->size());
        mouth = mouth && area.contains(*mouth) ? mouth : std::nullopt;
    }
    Vec2 centre =
        mouth ? *mouth - Vec2(0, size.y / 2 + caption_style.tail * dp) : Vec2(area.centre().x, 0);
    centre.x = std::max(std::min(centre.x, area.high.x - margin - size.x / 2), margin + size.x / 2);
    centre.y = std::max(centre.y, caption_style.top * dp + size.y / 2);
    for (const Rect& other : taken) {
        if (overlap(Rect::around(centre, size), other)) {
            centre.y = other.high.y + 8 * dp + size.y / 2;
        }
    }

    const float opacity = progress(0, 0.08f, bubble.age) *
                          progress(0, 0.25f, caption_style.bubble_seconds - bubble.age);
    centre.y += 22 * dp * (1 - pop(bubble.age));
    const Rect rect = Rect::around(centre, size);
    const float corner = std::min(size.y / 2, 26 * dp);
    canvas.shadow(rect.moved({0, 2 * dp}), corner, 9 * dp, 0.3f * opacity);
    // The tail is a run of ever smaller discs, which leans toward the speaker.
    const Vec2 root{centre.x - std::min(size.x / 5, 20 * dp), rect.high.y - 8 * dp};
    const float lean = mouth ? std::clamp(mouth->x - root.x, -24 * dp, 24 * dp) : -14 * dp;
    for (int step = 0; step <= 12; ++step) {
        const float along = static_cast<float>(step) / 12;
        canvas.disc(root + Vec2(lean * along * along, (caption_style.tail + 6) * dp * along),
                    glm::mix(14.0f, 2.0f, along) * dp, theme::white.faded(opacity * opacity));
    }
    canvas.box(rect, corner, theme::white.faded(opacity));
    canvas.text(bubble.words, centre - words / 2.0f, caption_style.words_size * dp,
                theme::text.faded(opacity), wrap);
    return rect;
}

} // namespace romp
