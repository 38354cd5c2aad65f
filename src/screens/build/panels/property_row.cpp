#include "screens/build/panels/property_row.hpp"

#include "base/text.hpp"
#include "render/draw_list.hpp"
#include "ui/form/pop_ups.hpp"

#include <fmt/format.h>

#include <charconv>

namespace romp::build {
namespace {

using ui::Control;
using Kind = Control::Kind;

constexpr float label_share = 0.33f;
constexpr std::array<Ink, 3> axis_inks{{{0xe8503f}, {0x5cb83c}, {0x3b8be8}}};
constexpr const char* mixed = "–";
constexpr const char* unset = "auto";

/// What a number that is unset is stepped from.
PropertyValue usual_value(const PropertyRow& row) {
    if (row.kind == PropertyKind::vector) {
        return -DrawList{}.to_sun;
    }
    return row.field.high > 1 ? 1.0 : 0.5;
}

/// A number, or one part of a vector.
struct Dial {
    std::shared_ptr<const PropertyRow> row;
    int part = 0;

    std::optional<double> in(const PropertyValue& value) const {
        if (const auto* vector = std::get_if<Vec3>(&value)) {
            return (*vector)[part];
        }
        const auto* number = std::get_if<double>(&value);
        return number != nullptr ? std::optional(*number) : std::nullopt;
    }

    /// Without `from_old` it is set to `amount`.
    void change(double amount, bool from_old) const {
        row->change([&](PropertyValue value) {
            value = in(value) ? value : usual_value(*row);
            const double wanted = std::round((amount + (from_old ? *in(value) : 0)) * 1000) / 1000;
            if (auto* vector = std::get_if<Vec3>(&value)) {
                (*vector)[part] = static_cast<float>(std::clamp(wanted, -1e9, 1e9));
                return value;
            }
            return PropertyValue(wanted);
        });
    }

    void nudge(int steps) const { change(steps * static_cast<double>(row->field.step), true); }

    void type(const std::string& text) const {
        if (const std::optional<double> number = number_in(text)) {
            change(*number, false);
        } else if (row->may_be_unset && (text.empty() || text == unset)) {
            row->change([](const PropertyValue&) { return PropertyValue(); });
        } else if (!text.empty()) {
            row->refuse(in_quotes(text) + " isn't a number.");
        }
    }

    Control field(const Rect& rect, std::string id) const {
        const std::optional<double> first = in(row->values.front());
        const bool agree =
            std::ranges::all_of(row->values, [&](auto& each) { return in(each) == first; });
        const double shown = std::round(first.value_or(0) * 1000) / 1000 + 0.0;
        return {.kind = Kind::field,
                .rect = rect,
                .id = std::move(id),
                .text = !agree  ? mixed
                        : first ? fmt::format("{}", shown)
                                : unset,
                .hint = "Drag it sideways, or press it and type",
                .dim = !agree || !first,
                .nudge = [*this](int steps) { nudge(steps); },
                .type = [*this](const std::string& text) { type(text); }};
    }
};

struct Adder {
    ui::Form& form;
    Rect rect;
    std::shared_ptr<const PropertyRow> row;
    const PropertyValue& first = row->values.front();
    bool agree = std::ranges::count(row->values, first) == std::ssize(row->values);
    bool is_unset = std::holds_alternative<std::monostate>(first);

    std::function<void()> setter(const PropertyValue& value) const {
        return [row = row, value] { row->change([&](const PropertyValue&) { return value; }); };
    }

    void number() {
        const Dial dial{row};
        const auto stepper = [&](const Rect& place, int by) {
            form.add({.kind = Kind::flat,
                      .rect = place,
                      .id = row->id + (by > 0 ? ".more" : ".less"),
                      .icon = by > 0 ? ui::Icon::plus : ui::Icon::minus,
                      .click = [dial, by] { dial.nudge(by); },
                      .repeats = true});
        };
        const float side = rect.size().y;
        stepper(rect.cut_left(side), -1);
        stepper(rect.cut_right(side), 1);
        form.add(dial.field(rect, row->id));
    }

    void vector() {
        const float gap = std::round(2 * form.dp());
        const float width = std::floor((rect.size().x - 2 * gap) / 3);
        for (int part = 0; part < 3; ++part) {
            Control field =
                Dial{row, part}.field(rect.cut_left(width, gap), row->id + '.' + "xyz"[part]);
            field.ink = axis_inks.at(part);
            form.add(std::move(field));
        }
    }

    void colour() const {
        const Vec3 shown = is_unset ? Vec3(1) : std::get<Vec3>(first);
        const auto choose = [row = row](std::optional<Vec3> colour) {
            row->change([&](auto&) { return colour ? PropertyValue(*colour) : PropertyValue(); });
        };
        form.add({.kind = Kind::swatch,
                  .rect = rect,
                  .id = row->id,
                  .text = agree ? unset : mixed,
                  .dim = true,
                  .ink = agree && !is_unset ? std::optional(ui::ink_of(shown)) : std::nullopt,
                  .click = [&form = form, shown, choose, may_be_unset = row->may_be_unset] {
                      ui::open_colour_picker(form, shown, may_be_unset, choose);
                  }});
    }

    static std::string label_of(const PropertyValue& value) {
        if (const auto* flag = std::get_if<bool>(&value)) {
            return *flag ? "yes" : "no";
        }
        const auto* text = std::get_if<std::string>(&value);
        return text != nullptr && !text->empty() ? *text : unset;
    }

    void open_options() const {
        std::vector<PropertyValue> options;
        if (row->kind == PropertyKind::text) {
            options.emplace_back(std::string());
        } else if (row->may_be_unset) {
            options.emplace_back();
        }
        if (row->kind == PropertyKind::flag) {
            options.insert(options.end(), {true, false});
        }
        for (const std::string_view choice : row->field.choices) {
            options.emplace_back(std::string(choice));
        }
        if (row->options) {
            options.append_range(row->options());
        }
        std::vector<ui::MenuItem> items;
        items.reserve(options.size());
        for (const PropertyValue& option : options) {
            items.push_back({label_of(option), setter(option), {}, agree && option == first});
        }
        ui::open_menu(form, std::move(items));
    }

    void choice() const {
        form.add({.kind = Kind::choice,
                  .rect = rect,
                  .id = row->id,
                  .text = agree ? label_of(first) : mixed,
                  .dim = !agree || label_of(first) == unset,
                  .click = [*this] { open_options(); }});
    }

    void flag() const {
        const bool lit = agree && std::get<bool>(first);
        form.add({.kind = Kind::check,
                  .rect = rect,
                  .id = row->id,
                  .lit = lit,
                  .dim = !agree,
                  .click = setter(!lit)});
    }

    void text() const {
        form.add({.kind = Kind::field,
                  .rect = rect,
                  .id = row->id,
                  .text = agree ? std::get<std::string>(first) : mixed,
                  .dim = !agree,
                  .type = [*this](const std::string& typed) { setter(typed)(); }});
    }
};

} // namespace

std::optional<double> number_in(std::string text) {
    std::erase(text, ' ');
    std::ranges::replace(text, ',', '.');
    const char* end = text.data() + text.size();
    double number = 0;
    const auto read = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
    return read.ec == std::errc() && read.ptr == end && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

void add_row_label(ui::Form& form, Rect& rect, std::string_view label) {
    rect = rect.grown(-std::round(form.dp()));
    rect.low.x += std::round(4 * form.dp());
    form.add({.rect = rect.cut_left(std::round(rect.size().x * label_share)),
              .text = std::string(label)});
}

void add_property_row(ui::Form& form, Rect rect, const PropertyRow& row) {
    add_row_label(form, rect, row.field.label);
    Adder adder{form, rect, std::make_shared<const PropertyRow>(row)};
    switch (row.kind) {
    case PropertyKind::number:
    case PropertyKind::whole:
        return adder.number();
    case PropertyKind::vector:
        return adder.vector();
    case PropertyKind::colour:
        return adder.colour();
    case PropertyKind::choice:
        return adder.choice();
    case PropertyKind::flag:
        return row.may_be_unset ? adder.choice() : adder.flag();
    case PropertyKind::text:
        return row.options || !row.field.choices.empty() ? adder.choice() : adder.text();
    }
}

} // namespace romp::build
