#include "game/widgets/element.hpp"

#include "base/pooled_format.hpp"

#include <charconv>

namespace romp::widgets {
namespace {

/// `name` may be a place in a list.
const Datum* part_of(const Datum& table, std::string_view name) {
    std::int64_t place = 0;
    if (std::from_chars(name.begin(), name.end(), place).ptr != name.end()) {
        return table.find(name);
    }
    for (const auto& [key, value] :
         table.entries() != nullptr ? *table.entries() : std::span<const Datum::Entry>()) {
        if (key.number() == static_cast<double>(place)) {
            return &value;
        }
    }
    return nullptr;
}

PooledText shown_as(const Datum& value) {
    if (const std::optional<double> number = value.number()) {
        return pooled_format("{:.15g}", std::round(*number * 100) / 100 + 0.0);
    }
    if (value.text() != nullptr) {
        return PooledText(*value.text());
    }
    return value.is_nil() || value.entries() != nullptr ? "" : PooledText(value.as_lua());
}

struct Scope {
    const Datum* item = nullptr;
    Datum index;
};

class Filler {
public:
    explicit Filler(const Values& values) : values_(values) {}

    void add(const Widget& widget, const Scope& scope, std::uint64_t identity, Element& parent) {
        if (widget.each.empty()) {
            return add_one(widget, scope, identity, parent);
        }
        const Datum* list = look_up(widget.each, scope);
        PooledSet<std::uint64_t> taken;
        for (const auto& [key, item] : list != nullptr && list->entries() != nullptr
                                           ? *list->entries()
                                           : std::span<const Datum::Entry>()) {
            if (const auto* place = std::get_if<std::int64_t>(&key.value);
                place != nullptr && *place > 0 && std::in_range<int>(*place) && left_ > 0) {
                // An item with an `id` is still itself when those before it have gone.
                const Datum* id = item.find("id");
                const std::string name = (id != nullptr ? *id : key).as_lua();
                std::uint64_t own = hash_of(std::as_bytes(std::span(name)), identity);
                if (!taken.insert(own).second) {
                    own = hash_of(std::as_bytes(std::span(place, 1)), own);
                }
                add_one(widget, {&item, key}, own, parent);
            }
        }
    }

private:
    const Datum* look_up(std::string_view path, const Scope& scope) const {
        const Datum* found = nullptr;
        for (const auto each : std::views::split(path, '.')) {
            const std::string_view name(each);
            found = found != nullptr  ? part_of(*found, name)
                    : name == "item"  ? scope.item
                    : name == "index" ? &scope.index
                                      : values_(name);
            if (found == nullptr) {
                break;
            }
        }
        return found;
    }

    PooledText written_out(std::string_view text, const Scope& scope) const {
        constexpr std::size_t longest = 20'000;
        PooledText out;
        while (!text.empty() && out.size() < longest) {
            const std::size_t close =
                text.starts_with('{') ? text.find('}') : std::string_view::npos;
            if (text.starts_with("{{") || text.starts_with("}}") ||
                close == std::string_view::npos) {
                out += text.front();
                text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
                continue;
            }
            if (const Datum* value = look_up(text.substr(1, close - 1), scope)) {
                out += shown_as(*value).substr(0, longest);
            }
            text.remove_prefix(close + 1);
        }
        return out;
    }

    void follow(const TraitValue& bound, const Scope& scope, Style& style) const {
        std::string_view text = *bound.value.text();
        if (bound.trait->write != nullptr) {
            return bound.trait->write(style, written_out(text, scope));
        }
        if (!text.starts_with('{') || text.find('}') != text.size() - 1) {
            bound.trait->set(style, {std::string(written_out(text, scope))});
            return;
        }
        text = text.substr(1, text.size() - 2);
        const bool is_negated = text.starts_with('!');
        const Datum* value = look_up(text.substr(is_negated ? 1 : 0), scope);
        const Datum nil;
        if (!is_negated) {
            bound.trait->set(style, value != nullptr ? *value : nil);
            return;
        }
        Style truth;
        std::ranges::find(traits(), "on", &Trait::name)
            ->set(truth, value != nullptr ? *value : nil);
        bound.trait->set(style, {!truth.lit});
    }

    void add_one(const Widget& widget, const Scope& scope, std::uint64_t identity,
                 Element& parent) {
        if (left_ == 0) {
            return;
        }
        --left_;
        Element element{&widget, widget.style, identity,
                        static_cast<int>(scope.index.number().value_or(0))};
        Style& style = element.style;
        if (const Datum* value = widget.bind.empty() ? nullptr : values_(widget.bind)) {
            const char* trait = widget.kind == Widget::Kind::field ? "text" : "value";
            std::ranges::find(traits(), trait, &Trait::name)->set(style, *value);
        }
        for (const TraitValue& bound : widget.bound) {
            follow(bound, scope, style);
        }
        if (!style.shown) {
            return;
        }
        if (style.lit) {
            apply(widget.lit, style);
        }
        const auto inherit = [](auto& own, const auto& parents) { own = own ? own : parents; };
        inherit(style.colour, parent.style.colour);
        inherit(style.size, parent.style.size);
        inherit(style.font, parent.style.font);
        inherit(style.text_align, parent.style.text_align);
        inherit(style.outline, parent.style.outline);
        style.enabled = style.enabled && parent.style.enabled;
        for (const auto& [place, child] : std::views::enumerate(widget.children)) {
            add(child, scope, hash_of(std::as_bytes(std::span(&place, 1)), identity), element);
        }
        parent.children.push_back(std::move(element));
    }

    const Values& values_;
    std::size_t left_ = Element::most;
};

} // namespace

std::optional<Element> fill_in(const Widget& root, const Values& values) {
    Element above;
    Filler(values).add(root, {}, 0, above);
    return above.children.empty() ? std::nullopt : std::optional(std::move(above.children.front()));
}

} // namespace romp::widgets
