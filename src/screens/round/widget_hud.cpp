#include "screens/round/widget_hud.hpp"

#include "app/modules/picture.hpp"
#include "app/settings/preferences.hpp"
#include "screens/round/game_controls.hpp"
#include "screens/round/gauges.hpp"
#include "screens/view/world_view.hpp"
#include "screens/walk/walk_hud.hpp"

namespace romp {
namespace {

using widgets::ink_from;

constexpr struct {
    float entrance_seconds = 0.3f;
    float slide_dp = 60;
    float disabled_opacity = 0.45f;
    float left_behind_opacity = 0.35f;
    float refusal_seconds = 0.4f;
    Vec4 text{0.29f, 0.184f, 0.118f, 1};
    Vec4 taking{0.25f, 0.75f, 0.3f, 1};
    Vec4 refusing{0.85f, 0.23f, 0.17f, 1};
    int portrait_side = 256;
    float seconds_to_keep_pictures = 20;
} look_tuning;

constexpr std::string_view block_prefix = "block:";

/// The way that it comes from.
Vec2 start_of(widgets::Entrance entrance) {
    constexpr std::array<Vec2, 7> starts{{{}, {}, {}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    return starts.at(std::to_underlying(entrance));
}

} // namespace

void WidgetHud::start(Modules& modules) {
    modules_ = &modules;
    screen_ = &modules.get<WidgetScreen>();
    picture_ = &modules.get<Picture>();
}

void WidgetHud::stop() {
    for (const auto& [name, shown] : std::exchange(pictures_, {})) {
        picture_->canvas().remove_picture(shown.picture);
    }
}

WidgetHud::Motion WidgetHud::wanted(const Layer& layer, const widgets::Box& box) const {
    const WidgetScreen::Spot spot{layer.name, box.element->identity};
    widgets::Style style = box.style();
    if (screen_->hovered() == spot) {
        apply(box.element->widget->hover, style);
    }
    if (screen_->pressed() == spot) {
        apply(box.element->widget->pressed, style);
    }
    const auto& [refused, since] = screen_->refusal();
    const float shaking = refused == spot ? progress(look_tuning.refusal_seconds, 0, since) : 0;
    const bool is_offered =
        screen_->carried() && screen_->carried() != spot && screen_->hovered() == spot;
    if (screen_->would_take(box) && (is_offered || !std::ranges::contains(style.accepts, "any"))) {
        style.border = look_tuning.taking;
    } else if (shaking > 0 || is_offered) {
        style.border = look_tuning.refusing;
    }
    const bool is_dim = !style.enabled && !box.id().empty();
    return {.background = style.background,
            .gradient = style.gradient.value_or(style.background),
            .border = style.border,
            .colour = style.colour.value_or(look_tuning.text),
            .fill = style.fill,
            .pose = {style.scale, style.angle,
                     style.opacity * (is_dim ? look_tuning.disabled_opacity : 1), style.value},
            .shift = style.offset - box.style().offset +
                     Vec2(24 * shaking * sine(45 * since * shaking), 0)};
}

void WidgetHud::forget_pictures(float seconds) {
    for (auto each = pictures_.begin(); each != pictures_.end();) {
        each->second.seconds_unseen += seconds;
        if (each->second.seconds_unseen > look_tuning.seconds_to_keep_pictures) {
            picture_->canvas().remove_picture(each->second.picture);
            each = pictures_.erase(each);
        } else {
            ++each;
        }
    }
}

void WidgetHud::advance(float seconds) {
    forget_pictures(seconds);
    const bool is_calm = preferences_of(*modules_).reduced_motion;
    const auto before = std::exchange(motions_, {});
    for (const Layer& layer : screen_->layers()) {
        for (const widgets::Box& box : layer.arrangement.boxes) {
            const WidgetScreen::Spot spot{layer.name, box.element->identity};
            Motion next = wanted(layer, box);
            next.age = is_calm ? look_tuning.entrance_seconds : 0;
            if (const auto known = before.find(spot); known != before.end() && !is_calm) {
                const Motion& last = known->second;
                // It is all but there after its transition's time.
                const float left = box.style().transition > 0
                                       ? std::exp(-3 * seconds / box.style().transition)
                                       : 0;
                for (const auto part : {&Motion::background, &Motion::gradient, &Motion::border,
                                        &Motion::colour, &Motion::fill, &Motion::pose}) {
                    next.*part = glm::mix(next.*part, last.*part, left);
                }
                next.shift = glm::mix(next.shift, last.shift, left);
                next.age = last.age + seconds;
            }
            motions_[spot] = next;
        }
    }
}

void WidgetHud::compose() {
    Canvas& canvas = picture_->canvas();
    for (const Layer& layer : screen_->layers()) {
        if (layer.sheet->veil.w > 0) {
            const float age = motions_[{layer.name, layer.root->identity}].age;
            canvas.box(
                layer.arrangement.boxes.front().clip, 0,
                ink_from(layer.sheet->veil).faded(progress(0, look_tuning.entrance_seconds, age)));
        }
        draw(layer, 0);
    }
    const widgets::Box* carried = screen_->find(screen_->carried());
    for (const Layer& layer : screen_->layers()) {
        if (carried != nullptr && layer.name == screen_->carried()->layer) {
            const int mark = canvas.mark();
            draw(layer, carried - layer.arrangement.boxes.data(), true);
            const Vec2 centre = carried->rect.centre();
            canvas.change_since(mark, centre, 1.1f, -0.1f,
                                screen_->pointer() - centre - 0.25f * carried->rect.size(), 0.92f);
        }
    }
    if (screen_->typed_in()) {
        screen_->field().draw(canvas, screen_->find(screen_->typed_in())->style().hint);
        screen_->keyboard().draw(canvas);
    }
    if (const auto* controls = modules_->find<GameControls>()) {
        draw_thumbs(canvas, controls->thumbs(), modules_->get<Controls>());
    }
}

void WidgetHud::draw(const Layer& layer, std::size_t index, bool in_hand) {
    const PooledList<widgets::Box>& boxes = layer.arrangement.boxes;
    const widgets::Box& box = boxes[index];
    const widgets::Style& style = box.style();
    const WidgetScreen::Spot spot{layer.name, box.element->identity};
    const Motion motion = motions_.contains(spot) ? motions_.at(spot) : wanted(layer, box);
    const float dp = layer.arrangement.dp;
    if (motion.pose.z < 0.004f) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const int mark = canvas.mark();
    draw_face(box, motion, dp);
    draw_picture(box);
    widgets::draw_gauge(canvas, box, {motion.pose.w, motion.background, motion.fill, dp},
                        modules_->get<Simulation>().world(), modules_->get<Simulation>().player());
    draw_words(layer, box, motion);
    if (style.scrolls) {
        canvas.push_clip(box.rect);
    }
    for (std::size_t child = index + 1; child < box.end; child = boxes[child].end) {
        if (boxes[child].rect.overlaps(boxes[child].clip) || !style.scrolls) {
            draw(layer, child);
        }
    }
    if (style.scrolls) {
        canvas.pop_clip();
    }
    widgets::draw_cooldown(canvas, box, dp);

    const bool enters = style.entrance != widgets::Entrance::none;
    const float arrival = enters ? progress(0, look_tuning.entrance_seconds, motion.age) : 1;
    const double swell =
        style.entrance == widgets::Entrance::pop ? ease(Easing::out_back, arrival) : 1;
    const auto way_left = static_cast<float>(1 - ease(Easing::out_cubic, arrival));
    const bool is_left_behind = screen_->carried() == spot && !in_hand;
    canvas.change_since(
        mark, box.rect.centre(), motion.pose.x * static_cast<float>(0.5 + swell / 2),
        from_degrees(motion.pose.y),
        (motion.shift + start_of(style.entrance) * (look_tuning.slide_dp * way_left)) * dp,
        motion.pose.z * (1 - way_left) * (is_left_behind ? look_tuning.left_behind_opacity : 1));
}

void WidgetHud::draw_face(const widgets::Box& box, const Motion& motion, float dp) {
    Canvas& canvas = picture_->canvas();
    const widgets::Style& style = box.style();
    const Rect face{box.rect.low, box.rect.high - Vec2(0, style.edge * dp)};
    const float radius = std::min({style.radius * dp, face.size().x / 2, face.size().y / 2});
    if (style.shadow > 0) {
        canvas.shadow(box.rect.moved({0, 2 * dp}), radius, style.shadow * dp, 0.3f);
    }
    if (box.kind() != widgets::Widget::Kind::slider &&
        motion.background.w + motion.gradient.w > 0) {
        if (style.edge > 0) {
            canvas.box(box.rect, radius, ink_from(motion.gradient * Vec4(0.82f, 0.72f, 0.58f, 1)));
        }
        const int mark = canvas.mark();
        canvas.box(face, radius, theme::white);
        canvas.shade_since(mark, face.low,
                           face.low + face.size() * (style.sideways ? Vec2(1, 0) : Vec2(0, 1)),
                           ink_from(motion.background), ink_from(motion.gradient));
    }
    if (motion.border.w > 0.004f && style.border_width > 0) {
        const float width = style.border_width * dp;
        canvas.outline(face.grown(-width / 2), std::max(radius - width / 2, 0.0f), width,
                       ink_from(motion.border));
    }
}

const WidgetHud::Shown& WidgetHud::picture_named(const PooledText& name) {
    static const Shown nothing;
    const bool is_a_block = name.starts_with(block_prefix);
    std::shared_ptr<const Image> image = is_a_block ? nullptr : screen_->media().picture(name);
    const Block* block = is_a_block ? modules_->get<Simulation>().world().blocks().find(block_id_of(
                                          std::string_view(name).substr(block_prefix.size())))
                                    : nullptr;
    if (!image && block == nullptr) {
        return nothing;
    }
    Shown& shown = pictures_[name];
    shown.seconds_unseen = 0;
    if (block != nullptr && !shown.image) {
        if (!portraits_) {
            portraits_.emplace(modules_->get<WorldView>().cast());
        }
        image = std::make_shared<const Image>(picture_->renderer().portrait(
            portraits_->scene_of({.id = block->id, .block = block}), look_tuning.portrait_side));
    }
    if (image && image != shown.image) {
        picture_->canvas().remove_picture(shown.picture);
        shown = {image, picture_->canvas().add_picture(*image)};
    }
    return shown;
}

void WidgetHud::draw_picture(const widgets::Box& box) {
    if (box.style().picture.empty()) {
        return;
    }
    if (const Shown& shown = picture_named(box.style().picture); shown.image) {
        const Vec2 size(shown.image->width, shown.image->height);
        const Vec2 fit = box.words_rect.size() / size;
        picture_->canvas().picture(
            shown.picture, Rect::around(box.words_rect.centre(), size * std::min(fit.x, fit.y)));
    }
}

void WidgetHud::draw_words(const Layer& layer, const widgets::Box& box, const Motion& motion) {
    if (!box.words) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const widgets::Style& style = box.style();
    const bool is_field = box.kind() == widgets::Widget::Kind::field;
    const widgets::Align align = style.text_align.value_or(widgets::Align::start);
    const Lettering lettering{.size = style.size.value_or(widgets::usual_text_dp) *
                                      layer.arrangement.dp,
                              .ink = is_field && style.text.empty() ? theme::quiet_text
                                     : is_field                     ? theme::text
                                                                    : ink_from(motion.colour),
                              .outline = style.outline && style.outline->w > 0 && !is_field
                                             ? std::optional(ink_from(*style.outline))
                                             : std::nullopt,
                              .width = box.words_rect.size().x,
                              .across = align == widgets::Align::centre ? 0.5f
                                        : align == widgets::Align::end  ? 1.0f
                                                                        : 0.0f,
                              .leading = widgets::leading,
                              .letters = screen_->letters_shown(layer, box)};
    const float height =
        static_cast<float>(box.words->lines.size()) * widgets::leading * lettering.size;
    if (is_field) {
        canvas.push_clip(box.words_rect);
    }
    canvas.paragraph(*box.words, {box.words_rect.low.x, box.words_rect.centre().y - height / 2},
                     lettering);
    if (is_field) {
        canvas.pop_clip();
    }
}

} // namespace romp
