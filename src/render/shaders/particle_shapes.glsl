// Cuts a particle out of its triangle, in three flat tones.
#include "outlines.glsl"
#include "particles.glsl"

// Each shape has a pipeline of its own, which pays for no other.
layout(constant_id = 31) const uint shape = 0;

layout(location = 0) in vec3 place_and_bulge;
layout(location = 1) flat in uvec4 look;

layout(location = 0) out vec4 pixel;

struct Cut {
    // Below 0 outside it.
    float inside;
    // Its tone is the brightest above 1, and the darkest below 0.
    float tone;
    // From 0 to 1 of its bulge, if it has one.
    float height;
};

// Four balls, of which the one that stands highest shows.
Cut cut_puff(vec2 place, vec2 sun) {
    const vec3 balls[4] = {{0.0, 0.24, 0.74}, {-0.45, -0.2, 0.5}, {0.46, -0.16, 0.51}, {0.02, -0.46, 0.48}};
    vec4 top = vec4(0.0, 0.0, -9.0, 1.0);
    for (int ball = 0; ball < 4; ++ball) {
        vec2 offset = place - balls[ball].xy;
        float height_squared = balls[ball].z * balls[ball].z - dot(offset, offset);
        top = height_squared > top.z ? vec4(offset, height_squared, 1.0 / balls[ball].z) : top;
    }
    float height = sqrt(max(top.z, 0.0));
    float sunniness = (dot(top.xy, sun) + 0.75 * height) * top.w + 0.25 * dot(place, sun);
    return Cut(top.z, 0.95 * sunniness, height);
}

Cut cut_flame(vec2 place, float phase, float vigour) {
    float up = (place.y + 0.42) / (place.y < -0.42 ? 0.56 : 1.4);
    float tip = max(up, 0.0);
    // A wave runs up it, and flicks its tip.
    float ramp = abs(fract(0.8 * tip - phase) * 4.0 - 2.0) - 1.0;
    float side = abs(place.x - 0.2 * tip * ramp * (1.5 - 0.5 * ramp * ramp)) / 0.56;
    float inside = 1.0 - mix(length(vec2(side, up)), side + tip, min(tip, 1.0));
    float heat = inside * (0.15 + 1.15 * vigour);
    return Cut(inside, 2.7 * heat - 0.55, saturate(heat));
}

Cut cut_chip(vec2 place, float phase) {
    vec2 skewed = vec2(place.x + (phase - 0.5) * 0.5 * place.y, place.y);
    float inside = min(0.72 - abs(skewed.x) - 0.3 * skewed.y, 0.7 - abs(place.y + 0.3 * place.x));
    inside = min(inside, 1.0 - length(place));
    return Cut(inside, 0.5 + 2.2 * (place.x + 0.4 * place.y), 0.0);
}

Cut cut_out(vec2 place, vec4 traits) {
    float reach = length(place);
    switch (shape) {
    case puff:
        return cut_puff(place, traits.xy);
    case flame:
        return cut_flame(place, traits.z, traits.w);
    case star:
        float inside = 0.12 - to_star(place, 0.88, 0.5);
        return Cut(inside, 4.0 * inside - 0.4, 0.0);
    case glint:
        return Cut(1.0 - sqrt(abs(place.x)) - sqrt(abs(place.y)), 1.7 - 2.0 * reach, 0.0);
    case spark:
        return Cut(1.0 - length(vec2(place.x * (1.25 - 0.3 * place.y), place.y)), 1.5 - reach, 0.0);
    case drop:
        return Cut(1.0 - length(vec2(place.x * (1.15 - 0.25 * place.y), place.y)),
                   1.25 - distance(place, 0.6 * traits.xy), 0.0);
    case paper:
        return Cut(min(0.55 - abs(place.x), 0.82 - abs(place.y)), 0.5, 0.0);
    case chip:
        return cut_chip(place, traits.z);
    default:
        float width = 0.07 * traits.w;
        return Cut(width - abs(reach - 1.0 + width), 0.5, 0.0);
    }
}

// Gives its height here.
float paint_particle() {
    Cut cut = cut_out(place_and_bulge.xy, unpackSnorm4x8(look.w));
    vec2 blur = fwidth(vec2(cut.inside, cut.tone)) + 1e-4;
    if (cut.inside < 0.0) {
        discard;
    }
    vec3 colour = mix(unpackUnorm4x8(look.z).rgb, unpackUnorm4x8(look.y).rgb,
                      saturate(0.5 + cut.tone / blur.y));
    colour = mix(colour, unpackUnorm4x8(look.x).rgb, saturate(0.5 + (cut.tone - 1.0) / blur.y));
    pixel = vec4(colour, saturate(0.4 + cut.inside / blur.x));
    return cut.height;
}
