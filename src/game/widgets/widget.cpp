#include "game/widgets/widget.hpp"

#include "base/text.hpp"
#include "script/registry.hpp"
#include "script/vm/plain_words.hpp"

namespace romp::widgets {
namespace {

constexpr auto widget_keys = std::to_array<std::string_view>(
    {"kind", "id", "each", "bind", "style", "lit", "hover", "pressed"});
constexpr auto sheet_keys = std::to_array<std::string_view>({"modal", "closes", "veil", "styles"});
/// What can change without the screen being laid out again.
constexpr auto eased_traits =
    std::to_array<std::string_view>({"background", "gradient", "border", "colour", "fill", "scale",
                                     "angle", "opacity", "value", "offset"});
/// A named style is copied to each widget that has it.
constexpr std::size_t largest_trait = 8192;

const Trait* trait_named(std::string_view name) {
    const auto found = std::ranges::find(traits(), name, &Trait::name);
    return found != traits().end() ? &*found : nullptr;
}

/// Each kind looks like the rest of Romp until it is told otherwise.
Widget usual(Widget::Kind kind) {
    constexpr Vec4 white{1};
    constexpr Vec4 groove{0.29f, 0.18f, 0.12f, 0.25f};
    const auto dp = [](float amount) { return Length{Length::Unit::dp, amount}; };
    Widget widget{kind};
    Style& style = widget.style;
    if (kind == Widget::Kind::button) {
        style.padding = {20, 12};
        style.justify = Align::centre;
        style.background = style.fill;
        style.edge = 5;
        style.radius = 16;
        style.text_align = Align::centre;
        widget.hover = {{trait_named("scale"), {1.04}}};
        widget.pressed = {{trait_named("scale"), {0.96}}};
    } else if (kind == Widget::Kind::bar || kind == Widget::Kind::slider) {
        style.height = dp(kind == Widget::Kind::bar ? 22 : 48);
        style.background = groove;
        style.radius = 11;
    } else if (kind == Widget::Kind::field) {
        style.height = dp(48);
        style.padding = {12, 0};
        style.background = white;
        style.border = groove;
        style.radius = 12;
    } else if (kind == Widget::Kind::picture || kind == Widget::Kind::map) {
        style.width = style.height = dp(kind == Widget::Kind::map ? 160 : 64);
        style.background = kind == Widget::Kind::map ? Vec4(0.3f, 0.55f, 0.25f, 0.85f) : Vec4();
    }
    return widget;
}

class Reader {
public:
    Reader(const Datum& root, const std::string& name)
        : root_(root), styles_(root.find("styles")), sheet_("the screen " + in_quotes(name)) {}

    Widget read(const Datum& table, const std::string& place) {
        if (++count_ > Sheet::most_widgets) {
            refuse(fmt::format("There are over {} widgets in {}.", Sheet::most_widgets, sheet_));
        }
        where_ = place.empty() ? sheet_ : fmt::format("widget {} of {}", place, sheet_);
        if (table.entries() == nullptr) {
            refuse(fmt::format("A widget is a table, in curly brackets, and {} isn't.", where_));
        }
        const std::string id = name_in(table, "id");
        where_ = id.empty() ? where_ : in_quotes(id) + " in " + sheet_;
        Widget widget = usual(kind_of(table));
        widget.id = id;
        widget.each = name_in(table, "each");
        widget.bind = name_in(table, "bind");
        for (const auto word : std::views::split(name_in(table, "style"), ' ')) {
            take(named_style(std::string_view(word)), widget, {});
        }
        take(table, widget, &table == &root_ ? sheet_keys : std::span<const std::string_view>());
        if (widget.id.empty() && is_for_using(widget)) {
            refuse(fmt::format("The player can use {}, so it needs an `id`.", where_));
        }
        for (const auto& [key, child] : *table.entries()) {
            if (key.text() == nullptr) {
                widget.children.push_back(
                    read(child, place + (place.empty() ? "" : ".") + key.as_lua()));
            }
        }
        return widget;
    }

    Style traits_of(std::string_view key, std::string_view as) {
        Style style;
        if (const Datum* value = root_.find(key)) {
            where_ = sheet_;
            set(*trait_named(as), key, *value, style);
        }
        return style;
    }

private:
    static bool is_for_using(const Widget& widget) {
        using enum Widget::Kind;
        const auto is_dragging = [](const TraitValue& each) {
            return each.trait->name == "drag" || each.trait->name == "accepts";
        };
        return std::ranges::contains(std::array{button, slider, check, field}, widget.kind) ||
               !widget.style.drag.empty() || !widget.style.accepts.empty() ||
               std::ranges::any_of(widget.bound, is_dragging);
    }

    [[noreturn]] void must_be(std::string_view key, std::string_view wanted) const {
        refuse(fmt::format("`{}` of {} must be {}.", key, where_, wanted));
    }

    std::string name_in(const Datum& table, std::string_view key) const {
        constexpr std::size_t longest = 200;
        const Datum* value = table.find(key);
        if (value != nullptr && (value->text() == nullptr || value->text()->size() > longest)) {
            must_be(key, "a name, in quotes");
        }
        return value != nullptr ? *value->text() : "";
    }

    Widget::Kind kind_of(const Datum& table) const {
        const std::string name = name_in(table, "kind");
        if (name.empty()) {
            return table.find("text") != nullptr ? Widget::Kind::text : Widget::Kind::box;
        }
        const auto* found = std::ranges::find(Widget::kind_names, name);
        if (found == Widget::kind_names.end()) {
            must_be("kind", "one of: " + listed(Widget::kind_names));
        }
        return static_cast<Widget::Kind>(found - Widget::kind_names.begin());
    }

    const Datum& named_style(std::string_view name) const {
        const Datum* style = styles_ != nullptr ? styles_->find(name) : nullptr;
        if (style == nullptr || style->entries() == nullptr) {
            must_be("style", "among its screen's `styles`, and " + in_quotes(name) + " isn't");
        }
        return *style;
    }

    const Trait& known_trait(const std::string& name) const {
        if (const Trait* trait = trait_named(name == "color" ? "colour" : name)) {
            return *trait;
        }
        std::vector<std::string_view> names(std::from_range, widget_keys);
        names.append_range(traits() | std::views::transform(&Trait::name));
        const std::string_view meant = likely_meant(name, names);
        refuse(fmt::format("There is no trait called {}, which {} has.{}", in_quotes(name), where_,
                           meant.empty() ? "" : fmt::format(" Did you mean {}?", meant)));
    }

    void set(const Trait& trait, std::string_view key, const Datum& value, Style& style) const {
        check_size(key, value);
        if (!trait.set(style, value)) {
            must_be(key, trait.wanted);
        }
    }

    void check_size(std::string_view key, const Datum& value) const {
        if (value.size() > largest_trait) {
            must_be(key, "under 8 kB");
        }
    }

    void take_changes(const Datum& table, std::string_view key,
                      std::vector<TraitValue>& changes) const {
        const Datum* given = table.find(key);
        if (given == nullptr) {
            return;
        }
        if (given->entries() == nullptr) {
            must_be(key, "a table of traits");
        }
        for (const auto& [name, value] : *given->entries()) {
            const Trait& trait = known_trait(name.text() != nullptr ? *name.text() : name.as_lua());
            if (key != "lit" && !std::ranges::contains(eased_traits, trait.name)) {
                must_be(key, "a table of any of: " + listed(eased_traits));
            }
            Style trial;
            set(trait, trait.name, value, trial);
            std::erase_if(changes, [&](const TraitValue& old) { return old.trait == &trait; });
            changes.push_back({&trait, value});
        }
    }

    void take(const Datum& table, Widget& widget, std::span<const std::string_view> others) const {
        for (const auto& [key, value] : *table.entries()) {
            const std::string* name = key.text();
            if (name == nullptr || std::ranges::contains(widget_keys, *name) ||
                std::ranges::contains(others, *name)) {
                continue;
            }
            const Trait& trait = known_trait(*name);
            std::erase_if(widget.bound, [&](const TraitValue& old) { return old.trait == &trait; });
            if (value.text() != nullptr && value.text()->contains('{')) {
                check_size(*name, value);
                widget.bound.push_back({&trait, value});
            } else {
                set(trait, *name, value, widget.style);
            }
        }
        take_changes(table, "lit", widget.lit);
        take_changes(table, "hover", widget.hover);
        take_changes(table, "pressed", widget.pressed);
    }

    const Datum& root_;
    const Datum* styles_;
    std::string sheet_;
    std::string where_;
    std::size_t count_ = 0;
};

} // namespace

const Widget* Widget::find(std::string_view wanted) const {
    const Widget* found = id == wanted ? this : nullptr;
    for (const Widget& child : children) {
        found = found != nullptr ? found : child.find(wanted);
    }
    return found;
}

Sheet Sheet::from(const Datum& table, const std::string& name) {
    Reader reader(table, name);
    return {reader.read(table, ""), reader.traits_of("modal", "on").lit,
            reader.traits_of("closes", "on").lit,
            reader.traits_of("veil", "background").background};
}

void apply(std::span<const TraitValue> changes, Style& style) {
    for (const auto& [trait, value] : changes) {
        trait->set(style, value);
    }
}

} // namespace romp::widgets
