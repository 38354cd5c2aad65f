#include "ui/form/pop_ups.hpp"

#include "base/text.hpp"
#include "ui/form/draw_form.hpp"

#include <fmt/format.h>

#include <charconv>

namespace romp::ui {
namespace {

using Kind = Control::Kind;

/// Lengths are in dp.
constexpr struct {
    float least_width = 130;
    float most_width = 420;
    float most_rows = 12.5f;
    int swatch_columns = 8;
} pop_up_tuning;

constexpr auto swatches = std::to_array<std::uint32_t>(
    {0xe0402f, 0xf08a24, 0xffd23f, 0x6cbf45, 0x2bb3a3, 0x2b7fe0, 0x8a5cd6, 0xf27fb0, 0xffffff,
     0xf2e3c4, 0xd9b382, 0xb5653a, 0x6e4526, 0xb8bcc2, 0x6b7078, 0x26282e});

Vec3 colour_of(std::uint32_t hex) {
    return Vec3((hex >> 16) & 255, (hex >> 8) & 255, hex & 255) / 255.0f;
}

/// Hue, saturation and value each go from 0 to 1.
Vec3 colour_from(Vec3 hsv) {
    const Vec3 wave = glm::abs(glm::fract(hsv.x + Vec3(0, 2, 1) / 3.0f) * 6.0f - 3.0f);
    return hsv.z * glm::mix(Vec3(1), glm::clamp(wave - 1.0f, 0.0f, 1.0f), hsv.y);
}

Vec3 hsv_of(Vec3 colour) {
    const float most = std::max({colour.x, colour.y, colour.z});
    const float range = most - std::min({colour.x, colour.y, colour.z});
    if (range <= 0) {
        return {0, 0, most};
    }
    const int top = most == colour.x ? 0 : most == colour.y ? 1 : 2;
    const float sixths = float(2 * top) + (colour[(top + 1) % 3] - colour[(top + 2) % 3]) / range;
    return {glm::fract(sixths / 6), range / most, most};
}

struct ColourPicker {
    /// Kept apart from the colour, or a grey would forget its hue.
    std::shared_ptr<Vec3> hsv;
    bool may_be_unset = false;
    std::function<void(std::optional<Vec3>)> choose;
    /// What it was when a code was typed that made no sense. The field says so until it changes.
    std::shared_ptr<std::optional<Vec3>> misread_at = std::make_shared<std::optional<Vec3>>();

    bool was_misread() const { return *misread_at == *hsv; }

    void pick(Vec3 colour) const {
        misread_at->reset();
        *hsv = hsv_of(colour);
        choose(colour);
    }

    void add_swatches(Form& form, Rect& rect) const {
        Rect row;
        for (std::size_t index = 0; index < swatches.size(); ++index) {
            row = index % pop_up_tuning.swatch_columns == 0 ? rect.cut_top(form.row()) : row;
            form.add({.kind = Kind::swatch,
                      .rect = row.cut_left(form.row()).grown(-form.dp()),
                      .id = fmt::format("menu:{:06x}", swatches.at(index)),
                      .ink = Ink{swatches.at(index)},
                      .click = [*this, index] { pick(colour_of(swatches.at(index))); }});
        }
    }

    std::vector<Ink> shades_along(int part) const {
        const int steps = part == 0 ? 6 : 1;
        Vec3 each = part == 2 ? *hsv : Vec3(hsv->x, 1, part == 1 && hsv->z > 0 ? hsv->z : 1);
        std::vector<Ink> shades;
        for (int step = 0; step <= steps; ++step) {
            each[part] = float(step) / float(steps);
            shades.push_back(ink_of(colour_from(each)));
        }
        return shades;
    }

    void add_sliders(Form& form, Rect& rect) const {
        constexpr std::array names{"Hue", "Richness", "Light"};
        for (int part = 0; part < 3; ++part) {
            const auto set = [*this, part](float share) {
                (*hsv)[part] = std::clamp(share, 0.0f, 1.0f);
                // A grey has no hue to change, and black has nothing.
                for (int later = part + 1; later < 3 && (part == 0 || share > 0); ++later) {
                    (*hsv)[later] = (*hsv)[later] > 0 ? (*hsv)[later] : 1;
                }
                choose(colour_from(*hsv));
            };
            Rect row = rect.cut_top(form.row());
            form.add({.rect = row.cut_left(76 * form.dp()), .text = names.at(part)});
            form.add({.kind = Kind::bar,
                      .rect = row,
                      .id = "menu:" + id_from(names.at(part)),
                      .shades = shades_along(part),
                      .amount = (*hsv)[part],
                      .nudge = [*this, set, part](int by) { set((*hsv)[part] + float(by) / 20); },
                      .slide = set});
        }
    }

    /// As the web writes them: "#ff8800", "FF8800" or "#f80".
    void type(std::string_view text) const {
        std::string digits(text);
        std::erase_if(digits, [](char letter) { return letter == '#' || letter == ' '; });
        if (digits.size() == 3) {
            digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
        }
        const char* end = digits.data() + digits.size();
        if (std::uint32_t hex = 0;
            digits.size() == 6 && std::from_chars(digits.data(), end, hex, 16).ptr == end) {
            pick(colour_of(hex));
        } else if (!digits.empty()) {
            *misread_at = *hsv;
        }
    }

    void operator()(Form& form, Rect rect) const {
        add_swatches(form, rect);
        add_sliders(form, rect);
        Rect row = rect.cut_top(form.row());
        if (may_be_unset) {
            form.add({.kind = Kind::button,
                      .rect = row.cut_right(row.size().x / 2, 4 * form.dp()),
                      .id = "menu:auto",
                      .text = "Auto",
                      .click = [*this, &form] {
                          choose(std::nullopt);
                          form.close_pop_up();
                      }});
        }
        form.add(
            {.kind = Kind::field,
             .rect = row,
             .id = "menu:hex",
             .text = was_misread() ? "" : fmt::format("#{:06x}", ink_of(colour_from(*hsv)).hex),
             .hint = "The colour's code",
             .type = [*this](const std::string& text) { type(text); },
             .enter = [*this, &form] { was_misread() ? form.type_in("menu:hex") : void(); },
             .blank = "Try #ff8800"});
    }
};

} // namespace

void open_menu(Form& form, std::vector<MenuItem> items) {
    float width = pop_up_tuning.least_width * form.dp();
    for (const MenuItem& item : items) {
        const float size = (form_text_dp + 2) * form.dp();
        width = std::max(width, text_width(item.label, size, Face::plain) + 44 * form.dp());
    }
    const Vec2 size{std::min(width, pop_up_tuning.most_width * form.dp()),
                    std::min(static_cast<float>(items.size()), pop_up_tuning.most_rows) *
                        form.row()};
    form.pop_up(size, [items = std::move(items)](Form& host, Rect area) {
        Rect rect = host.begin_scroll("menu", area);
        std::map<std::string, int> uses;
        for (const MenuItem& item : items) {
            std::string id = "menu:" + id_from(item.label);
            if (const int use = ++uses[id]; use > 1) {
                id += ":" + std::to_string(use);
            }
            const auto click = [&host, choose = item.choose] {
                if (choose) {
                    host.close_pop_up();
                    choose();
                }
            };
            host.add({.kind = Kind::row,
                      .rect = rect.cut_top(host.row()),
                      .id = id,
                      .text = item.label,
                      .icon = item.icon,
                      .hint = item.hint,
                      .lit = item.lit,
                      .dim = !item.choose,
                      .click = click});
        }
        host.end_scroll(rect.low.y);
    });
}

void open_colour_picker(Form& form, Vec3 colour, bool may_be_unset,
                        std::function<void(std::optional<Vec3>)> choose) {
    form.pop_up(
        Vec2(pop_up_tuning.swatch_columns, 6) * form.row(),
        ColourPicker{std::make_shared<Vec3>(hsv_of(colour)), may_be_unset, std::move(choose)});
}

Ink ink_of(Vec3 colour) {
    const glm::uvec3 bytes = glm::round(glm::clamp(colour, 0.0f, 1.0f) * 255.0f);
    return {bytes.x << 16 | bytes.y << 8 | bytes.z};
}

std::string id_from(std::string_view label) {
    std::string id = lower_case(label);
    std::ranges::replace(id, ' ', '_');
    return id;
}

} // namespace romp::ui
