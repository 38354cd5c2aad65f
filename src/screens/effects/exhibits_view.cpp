#include "screens/effects/exhibits_view.hpp"

#include "assets/toys/paints.hpp"
#include "base/random.hpp"
#include "ui/canvas.hpp"

namespace romp {
namespace {

struct ExhibitLook {
    /// In the order of `MarkKind`, and of `SpritePicture`.
    std::array<std::uint32_t, mark_names.size()> mark_colours{0x261c1a, 0x1c1618, 0x2b2226,
                                                              paints::pink};
    std::array<std::uint32_t, sprite_picture_names.size()> picture_colours{
        paints::yellow, paints::red, paints::orange, paints::blue,
        paints::yellow, paints::red, paints::green,  paints::blue};
    float spreading_seconds = 0.1f;
    float popping_seconds = 0.15f;
    Vec2 text_pixels{6, 160};
    /// Of the words' height.
    float text_border = 0.05f;
};

constexpr ExhibitLook exhibit_look;

/// Its size, which it grows to as it arrives.
float size_now(const Exhibit& exhibit, const DrawList& list, float growing_seconds) {
    return exhibit.size *
           glm::mix(0.4f, 1.0f, eased(0, growing_seconds, list.seconds - seconds_in(exhibit.born)));
}

Ink ink_of(Vec3 colour) {
    std::uint32_t hex = 0;
    for (const float linear : {colour.x, colour.y, colour.z}) {
        hex = hex << 8 | static_cast<std::uint32_t>(
                             std::lround(255 * srgb_from_linear(std::clamp(linear, 0.0f, 1.0f))));
    }
    return {hex};
}

void draw_bordered(Canvas& canvas, std::string_view words, Vec2 centre, float height, Vec3 colour) {
    const Ink border = colour.x + colour.y + colour.z < 0.3f ? theme::white : theme::text;
    for (int side = 0; side < 8; ++side) {
        const float angle = pi / 4 * static_cast<float>(side);
        const Vec2 offset =
            Vec2(cosine(angle), sine(angle)) * std::max(exhibit_look.text_border * height, 1.0f);
        canvas.centred_text(words, centre + offset, height, border);
    }
    canvas.centred_text(words, centre, height, ink_of(colour));
}

} // namespace

DecalsByThing draw_marks(DrawList& list, const MarkSet& marks, const PlaceFinder& find) {
    std::multimap<ThingId, Decal> on_things;
    for (const auto& [id, mark] : marks) {
        const Exhibit& exhibit = mark.exhibit;
        const std::optional<Pose> place = find(exhibit.place);
        if (!place) {
            continue;
        }
        const Quat turn = glm::normalize(place->rotation);
        const Decal decal{.centre = place->position,
                          .radius = size_now(exhibit, list, exhibit_look.spreading_seconds) / 2,
                          .normal = turn * y_axis,
                          .kind = mark.kind,
                          .across = turn * x_axis,
                          .seed = Random(std::to_underlying(id)).between(0, 1),
                          .colour = exhibit.colour.value_or(
                              rgb(exhibit_look.mark_colours.at(std::to_underlying(mark.kind))))};
        if (exhibit.place.thing == ThingId::none) {
            list.lawn_decals.push_back(decal);
        } else {
            on_things.emplace(exhibit.place.thing, decal);
        }
    }
    DecalsByThing ranges;
    for (const auto& [thing, decal] : on_things) {
        ++ranges.try_emplace(thing, static_cast<std::uint32_t>(list.decals.size()))
              .first->second.count;
        list.decals.push_back(decal);
    }
    return ranges;
}

void draw_sprite_pictures(DrawList& list, const SpriteSet& sprites, const PlaceFinder& find) {
    for (const auto& [id, sprite] : sprites) {
        if (const std::optional<Pose> place = find(sprite.exhibit.place); place && sprite.picture) {
            const Vec3 usual =
                rgb(exhibit_look.picture_colours.at(std::to_underlying(*sprite.picture)));
            list.billboards.push_back({place->position + sprite.offset,
                                       size_now(sprite.exhibit, list, exhibit_look.popping_seconds),
                                       sprite.exhibit.colour.value_or(usual), *sprite.picture});
        }
    }
}

void draw_sprite_words(Canvas& canvas, Vec2 size, const DrawList& list, const SpriteSet& sprites,
                       const PlaceFinder& find) {
    const Camera& camera = list.camera;
    for (const auto& [id, sprite] : sprites) {
        const std::optional<Pose> place =
            sprite.picture ? std::nullopt : find(sprite.exhibit.place);
        if (!place) {
            continue;
        }
        const Vec3 centre = place->position + sprite.offset;
        const std::optional<Vec2> pixel = camera.pixel_of(centre, size);
        if (!pixel) {
            continue;
        }
        const float depth =
            glm::dot(centre - camera.eye, glm::normalize(camera.target - camera.eye));
        // Each height needs its letters drawn afresh, so only whole pixels are used.
        const float height =
            std::round(size_now(sprite.exhibit, list, exhibit_look.popping_seconds) * size.y /
                       (2 * camera.spread(size).y * depth));
        if (height >= exhibit_look.text_pixels.x) {
            draw_bordered(canvas, sprite.words, *pixel,
                          std::min(height, exhibit_look.text_pixels.y),
                          sprite.exhibit.colour.value_or(Vec3(1)));
        }
    }
}

} // namespace romp
