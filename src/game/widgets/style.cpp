#include "game/widgets/style.hpp"

#include "base/colour.hpp"
#include "base/pooled_format.hpp"
#include "base/text.hpp"
#include "world/level.hpp"
#include "world/paint_names.hpp"

#include <charconv>

namespace romp::widgets {
namespace {

constexpr int longest_dp = 10'000;
constexpr std::size_t longest_words = 4000;
constexpr std::size_t longest_list = 64;

std::optional<float> number_of(const Datum& value, float low, float high) {
    const double number = value.number().value_or(NAN);
    return std::isnan(number)
               ? std::nullopt
               : std::optional(static_cast<float>(std::clamp<double>(number, low, high)));
}

template <int Low, int High>
std::optional<float> within(const Datum& value) {
    return number_of(value, Low, High);
}

/// As in Lua, all but nil and false are true. So is nothing that is empty, or 0.
std::optional<bool> truth_of(const Datum& value) {
    const bool* flag = std::get_if<bool>(&value.value);
    return !value.is_nil() && (flag == nullptr || *flag) && value.number() != 0.0 &&
           (value.text() == nullptr || !value.text()->empty());
}

/// A flag is a number too, so that a check can show one.
std::optional<float> share_of(const Datum& value) {
    const bool* flag = std::get_if<bool>(&value.value);
    return flag != nullptr ? std::optional(*flag ? 1.0f : 0.0f) : number_of(value, 0, 1);
}

std::optional<PooledText> words_of(const Datum& value) {
    if (const std::optional<double> number = value.number()) {
        return pooled_format("{}", *number);
    }
    return value.text() != nullptr ? std::optional(pooled_cut_text(*value.text(), longest_words))
                                   : std::nullopt;
}

std::optional<Vec4> colour_of(const Datum& value) {
    constexpr std::size_t solid = std::string_view("#rrggbb").size();
    std::string_view name = value.text() != nullptr ? std::string_view(*value.text()) : "";
    if (name == "none") {
        return Vec4();
    }
    unsigned opacity = 255;
    if (name.starts_with('#') && name.size() == solid + 2) {
        if (std::from_chars(name.begin() + solid, name.end(), opacity, 16).ptr != name.end()) {
            return std::nullopt;
        }
        name = name.substr(0, solid);
    }
    return paint_named(name).transform([&](Vec3 paint) {
        return Vec4(srgb_from_linear(paint.x), srgb_from_linear(paint.y), srgb_from_linear(paint.z),
                    static_cast<float>(opacity) / 255);
    });
}

std::optional<Length> length_of(const Datum& value) {
    if (const std::optional<float> dp = number_of(value, 0, longest_dp)) {
        return Length{Length::Unit::dp, *dp};
    }
    const std::string_view text = value.text() != nullptr ? std::string_view(*value.text()) : "";
    if (text == "fill" || text == "fit") {
        return Length{text == "fill" ? Length::Unit::fill : Length::Unit::fit};
    }
    float percent = -1;
    const bool is_read = text.ends_with('%') &&
                         std::from_chars(text.begin(), text.end(), percent).ptr == text.end() - 1;
    return is_read && percent >= 0 && percent <= 100
               ? std::optional(Length{Length::Unit::share, percent / 100})
               : std::nullopt;
}

/// One number for both, or a list of two.
template <int Low>
std::optional<Vec2> pair_of(const Datum& value) {
    const Datum::Entries* both = value.entries();
    if (both != nullptr && both->size() != 2) {
        return std::nullopt;
    }
    const auto across = number_of(both != nullptr ? both->front().value : value, Low, longest_dp);
    const auto down = number_of(both != nullptr ? both->back().value : value, Low, longest_dp);
    return across && down ? std::optional(Vec2(*across, *down)) : std::nullopt;
}

std::optional<Vec3> point_of(const Datum& value) {
    Vec3 point{};
    for (const auto [axis, name] : std::views::enumerate(std::array{"x", "y", "z"})) {
        const Datum* part = value.find(name);
        const auto number =
            part != nullptr ? number_of(*part, -Level::reach, Level::reach) : std::nullopt;
        if (!number) {
            return std::nullopt;
        }
        point[static_cast<int>(axis)] = *number;
    }
    return point;
}

template <class Choice, std::size_t Count>
std::optional<Choice> choice_of(const Datum& value, const std::array<const char*, Count>& names) {
    const std::string word = value.text() == nullptr     ? ""
                             : *value.text() == "center" ? "centre"
                                                         : *value.text();
    const auto found = std::ranges::find(names, word);
    return found != names.end() ? std::optional(static_cast<Choice>(found - names.begin()))
                                : std::nullopt;
}

std::optional<Flow> flow_of(const Datum& value) {
    return choice_of<Flow>(value, std::array{"column", "row", "wrap", "stack"});
}

std::optional<Align> align_of(const Datum& value) {
    return choice_of<Align>(value, std::array{"start", "centre", "end", "stretch"});
}

std::optional<Entrance> entrance_of(const Datum& value) {
    return choice_of<Entrance>(value,
                               std::array{"none", "fade", "pop", "up", "down", "left", "right"});
}

std::optional<Vec2> anchor_of(const Datum& value) {
    constexpr std::array names{"top-left", "top",         "top-right", "left",        "centre",
                               "right",    "bottom-left", "bottom",    "bottom-right"};
    return choice_of<int>(value, names).transform([](int place) {
        return Vec2(std::div(place, 3).rem, std::div(place, 3).quot) / 2.0f;
    });
}

/// One name, or a list of them.
std::optional<PooledList<PooledText>> kinds_of(const Datum& value) {
    constexpr std::size_t largest = 4096;
    if (value.size() > largest) {
        return std::nullopt;
    }
    if (value.text() != nullptr) {
        return PooledList<PooledText>{PooledText(*value.text())};
    }
    if (value.entries() == nullptr || value.entries()->size() > longest_list) {
        return std::nullopt;
    }
    PooledList<PooledText> kinds;
    for (const auto& [place, kind] : *value.entries()) {
        if (kind.text() == nullptr) {
            return std::nullopt;
        }
        kinds.emplace_back(*kind.text());
    }
    return kinds;
}

std::optional<decltype(Style::marks)> marks_of(const Datum& value) {
    if (value.entries() == nullptr || value.entries()->size() > longest_list) {
        return std::nullopt;
    }
    decltype(Style::marks) marks;
    for (const auto& [block, paint] : *value.entries()) {
        const std::optional<Vec4> colour = colour_of(paint);
        if (block.text() == nullptr || !colour) {
            return std::nullopt;
        }
        marks.emplace_back(*block.text(), *colour);
    }
    return marks;
}

template <auto Member, auto Read>
bool put(Style& style, const Datum& value) {
    auto read = Read(value);
    if (!read) {
        return false;
    }
    // NOLINTNEXTLINE(bugprone-optional-value-conversion): only some members are optional.
    style.*Member = std::move(*read);
    return true;
}

template <auto Member>
void write_in(Style& style, std::string_view text) {
    style.*Member = pooled_cut_text(text, longest_words);
}

constexpr std::string_view a_number = "a number";
constexpr std::string_view a_flag = "true or false";
constexpr std::string_view some_text = "some text";
constexpr std::string_view a_colour = R"(a colour, such as "gold", "#ff8800" or "#00000080")";
constexpr std::string_view a_length = R"(a number, a share such as "50%", "fill" or "fit")";
constexpr std::string_view a_pair = "a number, or two such as { 20, 10 }";
constexpr std::string_view an_alignment = "one of: start, centre, end, stretch";

constexpr auto all_traits = std::to_array<Trait>({
    {"flow", "one of: column, row, wrap, stack", put<&Style::flow, flow_of>},
    {"width", a_length, put<&Style::width, length_of>},
    {"height", a_length, put<&Style::height, length_of>},
    {"padding", a_pair, put<&Style::padding, pair_of<0>>},
    {"gap", a_number, put<&Style::gap, within<0, longest_dp>>},
    {"align", an_alignment, put<&Style::align, align_of>},
    {"justify", an_alignment, put<&Style::justify, align_of>},
    {"anchor", R"(a side or a corner, such as "top" or "bottom-left", or "centre")",
     put<&Style::anchor, anchor_of>},
    {"offset", a_pair, put<&Style::offset, pair_of<-longest_dp>>},
    {"at", "a Vec", put<&Style::at, point_of>},
    {"scroll", a_flag, put<&Style::scrolls, truth_of>},
    {"background", a_colour, put<&Style::background, colour_of>},
    {"gradient", a_colour, put<&Style::gradient, colour_of>},
    {"sideways", a_flag, put<&Style::sideways, truth_of>},
    {"border", a_colour, put<&Style::border, colour_of>},
    {"borderWidth", a_number, put<&Style::border_width, within<0, 100>>},
    {"edge", a_number, put<&Style::edge, within<0, 100>>},
    {"radius", a_number, put<&Style::radius, within<0, longest_dp>>},
    {"shadow", a_number, put<&Style::shadow, within<0, 100>>},
    {"opacity", a_number, put<&Style::opacity, within<0, 1>>},
    {"scale", a_number, put<&Style::scale, within<0, 10>>},
    {"angle", a_number, put<&Style::angle, within<-100'000, 100'000>>},
    {"fill", a_colour, put<&Style::fill, colour_of>},
    {"transition", a_number, put<&Style::transition, within<0, 10>>},
    {"enter", "one of: none, fade, pop, up, down, left, right", put<&Style::entrance, entrance_of>},
    {"colour", a_colour, put<&Style::colour, colour_of>},
    {"size", a_number, put<&Style::size, within<4, 300>>},
    {"font", some_text, put<&Style::font, words_of>, write_in<&Style::font>},
    {"textAlign", an_alignment, put<&Style::text_align, align_of>},
    {"outline", a_colour, put<&Style::outline, colour_of>},
    {"text", some_text, put<&Style::text, words_of>, write_in<&Style::text>},
    {"hint", some_text, put<&Style::hint, words_of>, write_in<&Style::hint>},
    {"picture", some_text, put<&Style::picture, words_of>, write_in<&Style::picture>},
    {"value", a_number, put<&Style::value, share_of>},
    {"cooldown", a_number, put<&Style::cooldown, share_of>},
    {"typewriter", a_number, put<&Style::typewriter, within<0, 10'000>>},
    {"show", a_flag, put<&Style::shown, truth_of>},
    {"on", a_flag, put<&Style::lit, truth_of>},
    {"enabled", a_flag, put<&Style::enabled, truth_of>},
    {"drag", some_text, put<&Style::drag, words_of>, write_in<&Style::drag>},
    {"accepts", "a name, or a list of names", put<&Style::accepts, kinds_of>},
    {"reach", a_number, put<&Style::reach, within<1, 1000>>},
    {"marks", R"(a colour for each block, such as { coin = "gold" })",
     put<&Style::marks, marks_of>},
});

} // namespace

std::span<const Trait> traits() {
    return all_traits;
}

} // namespace romp::widgets
