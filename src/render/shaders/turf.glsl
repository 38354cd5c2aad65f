// What the lawn and terrain share, so that one runs into the other unseen: the grass, and how the
// ground is lit. Only the blades come from a texture, and they are too fine to be seen repeating.
#include "lots.glsl"

layout(binding = 13) uniform sampler2D blades;

const vec3 lush = vec3(0.125, 0.37, 0.035);
const vec3 sunny = vec3(0.3, 0.55, 0.05);
// Green grass would only get greener under a lamp, so its light picks out the straw.
const vec3 straw = vec3(0.62, 0.4, 0.24);
const float tile_metres = 3.3;
// Blades can be told apart up to here.
const float blade_metres = 11.0;
// Across the stripes, in pairs of stripes to the metre.
const vec2 mowing = vec2(0.27, 0.13);

struct Turf {
    vec3 colour;
    vec3 under_lamps;
};

// Like a sine, from -1 to 1 and back once in each unit.
float wave(float phase) {
    float ramp = abs(fract(phase) * 4.0 - 2.0) - 1.0;
    return ramp * (1.5 - 0.5 * ramp * ramp);
}

// `mown` is how strongly it is striped, from 0 to 1.
Turf grass_at(vec2 ground, float distance_squared, float mown) {
    // The stripes' edges widen to a pixel, and then fade, rather than shimmer.
    float phase = dot(ground, mowing);
    float blur = fwidth(phase);
    float stripe = clamp(wave(phase) / (0.22 + 6.0 * blur), -1.0, 1.0) * saturate(1.2 - 3.0 * blur);

    // Each wave bends the next, so that the patches never line up.
    float bend = wave(dot(ground, vec2(0.0113, 0.0171)));
    float drift = wave(dot(ground, vec2(-0.043, 0.061)) + 0.45 * bend);
    float patches = drift * wave(dot(ground, vec2(0.057, 0.029)) + 0.15 * drift - 0.55 * bend);
    patches *= saturate(1.2 - blur);

    // They have faded out by the edge of this branch, where the mipmap chosen is undefined.
    float blade = saturate(2.0 - distance_squared * (2.0 / (blade_metres * blade_metres)));
    if (blade > 0.0) {
        blade *= texture(blades, ground / tile_metres).g - 0.5;
    }
    if (any_weather && frame.day.ground.a > 0.0) {
        vec3 paint = frame.day.ground.rgb * (1.0 + 0.07 * patches + 0.2 * blade);
        return Turf(paint, paint);
    }
    return Turf(mix(lush, sunny, 0.5 + 0.13 * mown * stripe + 0.17 * patches + 0.8 * blade),
                straw * (1.0 + blade));
}

// How much of this pixel the grid's lines cover. Every fourth is bolder, and shows from farther.
float grid_cover(vec2 ground) {
    vec3 cells = vec3(ground / frame.grid.z, 0.5);
    vec2 lines = max(0.3 * grid_lines(cells, 1.0).xy, 0.55 * grid_lines(cells / 4.0, 1.3).xy);
    float fade = saturate(2.0 - 2.0 * distance(ground, frame.grid.xy) / frame.grid.w);
    return max(lines.x, lines.y) * fade;
}

// Rain darkens the ground, gathers in puddles that mirror the sky, and rings where it lands.
vec3 rained_on(vec3 light, vec3 place, vec3 normal, vec3 to_eye, vec3 lamps) {
    vec2 spot = place.xz * 1.7;
    vec3 lots = lots_of(ivec3(floor(spot), 0));
    float time = frame.seconds * (1.1 + 0.8 * lots.x) + lots.y;
    lots = lots_of(ivec3(floor(spot), time));
    float age = fract(time);
    float from_ring = abs(distance(fract(spot), 0.3 + 0.4 * lots.xy) - 0.27 * age);
    float ring = saturate(1.3 - 45.0 * from_ring) * (1.0 - age) * step(lots.z, frame.day.rain) *
                 saturate(1.5 - dot(to_eye, to_eye) / 300.0);

    float dip = wave(dot(place.xz, vec2(0.11, 0.07)) + 0.2 * wave(dot(place.xz, vec2(-0.09, 0.19)))) *
                wave(dot(place.xz, vec2(-0.05, 0.13)) + 0.15 * wave(dot(place.xz, vec2(0.23, 0.03))));
    float puddle = saturate(14.0 * (dip - 1.06 + 0.36 * frame.day.rain)) * saturate(200.0 * normal.y - 198.0);
    vec3 way = normalize(to_eye) * vec3(-1.0, 1.0, -1.0);
    vec3 mirrored = 0.7 * sky_toward(way) + 0.25 * sky_light() + 0.15 * lamps;
    light = mix(light * (1.0 - 0.22 * frame.day.rain), mirrored, puddle * (0.8 - 0.5 * way.y));
    return light + (sky_light() + lamps) * ring * (0.22 + 0.4 * puddle);
}

// The light that reaches the eye. `sink` is as for `sunshine`.
vec3 lit_ground(Turf turf, vec3 place, vec3 normal, vec3 shadow_place, float sink) {
    float sun = max(dot(normal, frame.to_sun), 0.0) * pool_at(place);
    if (may_be_shadowed(shadow_place)) {
        sun *= sunshine(shadow_place, sink);
    }
    vec3 lamps = lamplight(place, normal);
    vec3 light = turf.colour * (shade_light(normal) + sun_light() * sun);
    light += max(1.0 - light, 0.0) * turf.under_lamps * lamps / (1.0 + 0.6 * lamps);
    vec3 to_eye = frame.eye - place;
    if (raining) {
        light = rained_on(light, place, normal, to_eye, lamps);
    }
    if (gridded) {
        light = mix(light, vec3(light.g > 0.6 ? 0.1 : 0.25 + 1.2 * light.g), grid_cover(place.xz));
    }
    return through_air(light, to_eye);
}
