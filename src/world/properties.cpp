#include "world/properties.hpp"

#include "base/colour.hpp"
#include "world/field_lookup.hpp"

namespace romp {
namespace {

Vec3 rounded_to(Vec3 value, float parts) {
    return glm::round(value * parts) / parts + 0.0f;
}

/// Without the noise that widening adds: 0.1, and not 0.100000001.
double widened(float value) {
    return std::round(value * 1e4) / 1e4;
}

template <class T>
PropertyKind kind_of(const Field& field) {
    if constexpr (std::same_as<T, bool>) {
        return PropertyKind::flag;
    } else if constexpr (std::is_enum_v<T>) {
        return PropertyKind::choice;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::integral<T> ? PropertyKind::whole : PropertyKind::number;
    } else if constexpr (std::same_as<T, Vec3>) {
        return field.meaning == Field::Meaning::colour ? PropertyKind::colour
                                                       : PropertyKind::vector;
    } else if constexpr (std::same_as<T, std::string>) {
        return PropertyKind::text;
    } else {
        return kind_of<typename T::value_type>(field);
    }
}

template <class T>
PropertyValue value_of(const Field& field, const T& member) {
    if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        return member;
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(field.choices[std::to_underlying(member)]);
    } else if constexpr (std::same_as<T, float>) {
        return widened(member);
    } else if constexpr (std::integral<T>) {
        return static_cast<double>(member);
    } else if constexpr (std::same_as<T, Vec3>) {
        if (field.meaning != Field::Meaning::colour) {
            return member;
        }
        return rounded_to(
            {srgb_from_linear(member.x), srgb_from_linear(member.y), srgb_from_linear(member.z)},
            1e3f);
    } else {
        return member ? value_of(field, *member) : PropertyValue();
    }
}

/// Nothing for a value that a member of this type can't take.
template <class T>
std::optional<T> member_from(const Field& field, const PropertyValue& value) {
    if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        const T* given = std::get_if<T>(&value);
        return given != nullptr ? std::optional(*given) : std::nullopt;
    } else if constexpr (std::is_enum_v<T>) {
        const auto found =
            std::ranges::find(field.choices, member_from<std::string>(field, value).value_or(""));
        return found != field.choices.end()
                   ? std::optional(static_cast<T>(found - field.choices.begin()))
                   : std::nullopt;
    } else if constexpr (std::is_arithmetic_v<T>) {
        const double* given = std::get_if<double>(&value);
        if (given == nullptr || std::isnan(*given)) {
            return std::nullopt;
        }
        const double high = std::min<double>(field.high, std::numeric_limits<T>::max());
        return static_cast<T>(
            std::clamp<double>(std::integral<T> ? std::round(*given) : *given, field.low, high));
    } else if constexpr (std::same_as<T, Vec3>) {
        const Vec3* given = std::get_if<Vec3>(&value);
        if (given == nullptr || glm::any(glm::isnan(*given))) {
            return std::nullopt;
        }
        const Vec3 v = glm::clamp(*given, field.low, field.high);
        return field.meaning == Field::Meaning::colour
                   ? rounded_to(
                         {linear_from_srgb(v.x), linear_from_srgb(v.y), linear_from_srgb(v.z)},
                         1e5f)
                   : v + 0.0f;
    } else {
        const T inner = member_from<typename T::value_type>(field, value);
        return inner || value.index() == 0 ? std::optional<T>(std::in_place, inner) : std::nullopt;
    }
}

/// A `Part` lists its fields. `take` gives it, if the owner has it, and `put` changes or removes
/// it.
template <class Owner, class Part>
Section<Owner> section(std::string_view key, std::string_view label,
                       std::optional<Part> (*take)(const Owner&),
                       void (*put)(Owner&, const std::optional<Part>&), bool removable = false) {
    Section<Owner> made{
        .key = key,
        .label = label,
        .is_present = [take](const Owner& owner) { return take(owner).has_value(); },
        .reset = [put](Owner& owner) { put(owner, Part{}); },
        .copy = [take, put](const Owner& from, Owner& to) { put(to, take(from)); }};
    if (removable) {
        made.remove = [put](Owner& owner) { put(owner, std::nullopt); };
    }
    const Part usual{};
    usual.fields([&]<class T>(const Field& field, const T& /*member*/) {
        if constexpr (!std::same_as<T, decltype(Blockout::pulls)> &&
                      !std::same_as<T, decltype(Daylight::fog)>) {
            const auto get = [=](const Owner& owner) {
                Part part = take(owner).value_or(Part{});
                return value_of(field, member_of<T>(part, field));
            };
            const auto set = [=](Owner& owner, const PropertyValue& value) {
                const std::optional<T> member = member_from<T>(field, value);
                if (!member) {
                    return false;
                }
                Part part = take(owner).value_or(Part{});
                member_of<T>(part, field) = *member;
                Owner changed = owner;
                put(changed, part);
                if (!is_valid(changed)) {
                    return false;
                }
                owner = std::move(changed);
                return true;
            };
            made.properties.push_back({field, kind_of<T>(field), snapshot::Optional<T>, get, set});
        }
    });
    return made;
}

/// For a section that is just one member of its owner.
template <auto Member, class Owner, class Held>
Section<Owner> section_for(std::string_view key, std::string_view label, Held Owner::* /*member*/) {
    if constexpr (snapshot::Optional<Held>) {
        return section<Owner, typename Held::value_type>(
            key, label, [](const Owner& owner) { return owner.*Member; },
            [](Owner& owner, const Held& part) { owner.*Member = part; }, true);
    } else {
        return section<Owner, Held>(
            key, label, [](const Owner& owner) { return std::optional(owner.*Member); },
            [](Owner& owner, const std::optional<Held>& part) {
                owner.*Member = part.value_or(Held{});
            });
    }
}

template <auto Member>
auto section_for(std::string_view key, std::string_view label) {
    return section_for<Member>(key, label, Member);
}

/// A thing's place as people think of it.
struct Whereabouts {
    Vec3 position{};
    Vec3 rotation{}; ///< It is rolled about Z, then pitched about X, and then turned about Y.
    Vec3 scale{1};

    void fields(this auto& self, auto&& field) {
        field(Field{"position", "Position", -Level::reach, Level::reach, 0.25f}, self.position);
        field(Field{"rotation", "Rotation", -Placement::most_yaw, Placement::most_yaw, 15},
              self.rotation);
        field(Field{"scale", "Scale", Placement::smallest_model, Placement::biggest_model, 0.1f},
              self.scale);
    }
};

float wrapped(float degrees) {
    const float within = std::remainder(degrees, 360.0f);
    return within <= -179.995f ? 180 : within;
}

// A tilt that is only a roll and a pitch gives just those back, even past a right angle, so that
// stepping one angle never makes the others jump.
std::optional<Whereabouts> whereabouts_of(const Placement& thing) {
    const Quat tilt = glm::normalize(thing.tilt);
    const Vec3 front = tilt * z_axis;
    const float yaw = std::abs(front.x) < 2e-4f ? 0 : yaw_of(front);
    const glm::mat3 rest = glm::mat3_cast(turn_by_yaw(-yaw) * tilt);
    const Vec3 angles{wrapped(to_degrees(arc_tangent(-rest[2].y, rest[2].z))),
                      wrapped(thing.yaw_degrees + to_degrees(yaw)),
                      wrapped(to_degrees(arc_tangent(-rest[1].x, rest[0].x)))};
    return Whereabouts{thing.position, rounded_to(angles, 100),
                       rounded_to(thing.size.value_or(1) * thing.stretch, 1e4f)};
}

/// What is as it was is left alone, so that rounding can't creep into it.
void put_whereabouts(Placement& thing, const std::optional<Whereabouts>& wanted) {
    const auto [position, rotation, asked] = wanted.value_or(Whereabouts{});
    const auto [smallest, biggest] = thing.scale_range();
    const Whereabouts now = whereabouts_of(thing).value_or(Whereabouts{});
    if (position != now.position) {
        thing.position = rounded({position}).position;
    }
    if (rotation != now.rotation) {
        thing.yaw_degrees = std::round(wrapped(rotation.y) * 100) / 100 + 0.0f;
        thing.tilt = rounded({{},
                              turn_about(x_axis, from_degrees(wrapped(rotation.x))) *
                                  turn_about(z_axis, from_degrees(wrapped(rotation.z)))})
                         .rotation;
    }
    if (asked == now.scale) {
        return;
    }
    const Vec3 scale = glm::clamp(asked, smallest, biggest);
    if (scale != Vec3(1) && scale == Vec3(scale.x)) {
        thing.size = scale.x;
        thing.stretch = Vec3(1);
        return;
    }
    const Vec3 stretch = scale / thing.size.value_or(1);
    if (scale == Vec3(1) ||
        stretch != glm::clamp(stretch, 1 / Placement::most_stretch, Placement::most_stretch)) {
        thing.size.reset();
    }
    thing.stretch = rounded_to(scale / thing.size.value_or(1), 1e6f);
}

/// A thing's surface, with its paint.
struct Finish {
    std::optional<Vec3> paint;
    Surface surface;

    void fields(this auto& self, auto&& field) {
        field(Field{.key = "colour", .label = "Colour", .meaning = Field::Meaning::colour},
              self.paint);
        self.surface.fields(field);
    }
};

struct Title {
    std::string name;
    std::uint32_t seed = 0;

    void fields(this auto& self, auto&& field) {
        field(Field{"name", "Name"}, self.name);
        field(Field{"seed", "Seed", 0, 4'294'967'295.0f, 1}, self.seed);
    }
};

} // namespace

std::span<const Section<Placement>> thing_sections() {
    static const std::array sections{
        section<Placement, Whereabouts>("place", "Place", whereabouts_of, put_whereabouts),
        section_for<&Placement::blockout>("blockout", "Shape"),
        section_for<&Placement::body>("body", "Body"),
        section<Placement, Finish>(
            "surface", "Surface",
            [](const Placement& thing) {
                return std::optional(Finish{thing.paint, thing.surface});
            },
            [](Placement& thing, const std::optional<Finish>& finish) {
                thing.paint = finish.value_or(Finish{}).paint;
                thing.surface = finish.value_or(Finish{}).surface;
            }),
        section_for<&Placement::light>("light", "Light"),
        section_for<&Placement::breakable>("breakable", "Breakable"),
        section_for<&Placement::nav_volume>("nav_volume", "Walkable volume"),
        section_for<&Placement::nav_link>("nav_link", "Link"),
        section_for<&Placement::jiggle>("jiggle", "Jiggle")};
    return sections;
}

std::span<const Section<Settings>> level_sections() {
    static const std::array sections{
        section<Settings, Title>(
            "level", "Level",
            [](const Settings& level) { return std::optional(Title{level.name, level.seed}); },
            [](Settings& level, const std::optional<Title>& title) {
                level.name = title.value_or(Title{}).name;
                level.seed = title.value_or(Title{}).seed;
            }),
        section_for<&Settings::spawn>("spawn", "Spawn"),
        section_for<&Settings::daylight>("daylight", "Daylight"),
        section<Settings, Fog>(
            "fog", "Fog", [](const Settings& level) { return level.daylight.fog; },
            [](Settings& level, const std::optional<Fog>& fog) { level.daylight.fog = fog; }, true),
        section_for<&Settings::grounds>("grounds", "Grounds"),
        section<Settings, Sea>(
            "sea", "Sea", [](const Settings& level) { return level.water.sea; },
            [](Settings& level, const std::optional<Sea>& sea) { level.water.sea = sea; }, true),
        section_for<&Settings::navigation>("navigation", "Navigation")};
    return sections;
}

} // namespace romp
