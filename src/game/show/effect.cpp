#include "game/show/effect.hpp"

#include "base/text.hpp"
#include "game/scripts/data_file.hpp"
#include "game/scripts/fields.hpp"
#include "script/registry.hpp"
#include "world/show_names.hpp"

#include <fmt/format.h>

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> effects_file;
} // namespace embedded

namespace {

constexpr std::size_t longest_effect_id = 64;
/// A layer that says only how many are in a burst, or only how many come in a second.
constexpr float seconds_in_a_burst = 0.5f;
constexpr float usual_count = 12;

void take(Fields& fields, const Field& field, float& value) {
    value = fields.number(field.key, field.low, field.high).value_or(value);
}

void take(Fields& fields, const Field& field, bool& flag) {
    flag = fields.flag(field.key).value_or(flag);
}

void take(Fields& fields, const Field& field, Vec2& range) {
    range = fields.range(field.key, field.low, field.high).value_or(range);
}

void take(Fields& fields, const Field& field, ParticleStyle::Shape& shape) {
    shape = fields.choice<ParticleStyle::Shape>(field.key, field.choices).value_or(shape);
}

void take(Fields& fields, const Field& field, Vec3& colour) {
    colour = fields.colour(field.key).value_or(colour);
}

void take(Fields& fields, const Field& field, std::vector<Vec3>& colours) {
    if (const Datum::Entries* list = fields.list(field.key, 1, ParticleStyle::most_colours)) {
        colours.clear();
        for (const Datum::Entry& entry : *list) {
            colours.push_back(fields.colour_in(entry.value, field.key));
        }
    }
}

/// Whatever else the table may hold must have been asked for already.
template <class Part>
Part read_part(Fields& fields) {
    Part part;
    part.fields([&](const Field& field, auto& member) { take(fields, field, member); });
    fields.refuse_the_rest();
    return part;
}

Effect::Layer read_layer(Fields& fields) {
    const bool has_count = fields.find("count") != nullptr;
    const bool has_rate = fields.find("rate") != nullptr;
    auto layer = read_part<Effect::Layer>(fields);
    if (!has_count) {
        layer.count = has_rate ? layer.rate * seconds_in_a_burst : usual_count;
    }
    if (!has_rate) {
        layer.rate = layer.count;
    }
    return layer;
}

std::vector<EffectRef> read_built_in_effects() {
    const std::string text(std::from_range, embedded::effects_file);
    std::vector<EffectRef> effects;
    for (const Datum& table : or_throw(DataReader().tables(text, "effects.lua"))) {
        effects.push_back(std::make_shared<const Effect>(read_effect(table)));
    }
    return effects;
}

} // namespace

float Effect::longest_seconds() const {
    float longest = light ? light->seconds : 0;
    for (const Layer& layer : layers) {
        longest = std::max(longest, layer.longest_seconds());
    }
    return longest;
}

Effect read_effect(const Datum& table) {
    const Datum* id = table.find("id");
    if (id == nullptr || id->text() == nullptr || id->text()->empty() ||
        id->text()->size() > longest_effect_id) {
        refuse(fmt::format(R"(An effect needs an `id` of up to {} letters, such as "snow".)",
                           longest_effect_id));
    }
    Effect effect{.id = *id->text()};
    const std::string name = in_quotes(effect.id);
    Fields fields(table, "the effect " + name);
    fields.find("id");
    if (const auto sound = fields.choice<std::size_t>("sound", lasting_sound_names)) {
        effect.sound = lasting_sound_names.at(*sound);
    }
    if (const Datum* light = fields.find("light")) {
        Fields lamp(*light, "the light of " + name);
        effect.light = read_part<Effect::Lamp>(lamp);
    }
    const Datum::Entries* layers = fields.list("layers", 0, Effect::most_layers);
    if (layers == nullptr) {
        effect.layers.push_back(read_layer(fields));
        return effect;
    }
    fields.refuse_the_rest();
    for (const Datum::Entry& entry : *layers) {
        Fields layer(entry.value, fmt::format("layer {} of {}", effect.layers.size() + 1, name));
        effect.layers.push_back(read_layer(layer));
    }
    return effect;
}

std::span<const EffectRef> built_in_effects() {
    static const std::vector<EffectRef> effects = read_built_in_effects();
    return effects;
}

} // namespace romp
