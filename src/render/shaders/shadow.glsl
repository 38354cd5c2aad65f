// How much of the sun reaches a point. The sizes here are those of shadow_fit.hpp.

layout(binding = 2) uniform sampler2DShadow shadow_map;

const float shadow_map_side = 1024.0;
const float sharp_reach = 0.99;

float shadow_tap(vec2 texel, float depth) {
    vec2 uv = texel / vec2(2.0 * shadow_map_side, shadow_map_side);
    return textureLod(shadow_map, vec3(uv, depth), 0.0);
}

// A `place` is in the sharp cascade's clip space.
vec2 in_wide_cascade(vec3 place) {
    return place.xy * frame.sharp_to_wide_scale + frame.sharp_to_wide_offset;
}

bool may_be_shadowed(vec3 place) {
    vec2 wide = in_wide_cascade(place);
    uvec2 cell = uvec2(clamp(wide * 64.0 + 64.0, 0.0, 127.0));
    uint bits = frame.shadow_cells[cell.y][cell.x >> 5];
    return (bits >> (cell.x & 31u) & 1u) != 0u && max(abs(wide.x), abs(wide.y)) < 1.0;
}

// `sink` moves the place away from the sun, in texels.
float sunshine(vec3 place, float sink) {
    bool sharp = max(abs(place.x), abs(place.y)) < sharp_reach;
    vec2 wide = in_wide_cascade(place);
    float presence = saturate((sharp_reach - max(abs(wide.x), abs(wide.y))) * 10.0);
    if (presence == 0.0) {
        return 1.0;
    }
    float depth = min(place.z + sink * frame.shadow_texel_depth, 1.0);

    // A tent filter three texels wide, from four bilinear taps (Castaño, for The Witness).
    vec2 texel = (sharp ? place.xy + 1.0 : wide + vec2(3.0, 1.0)) * (0.5 * shadow_map_side);
    vec2 corner = floor(texel + 0.5);
    vec2 part = texel + 0.5 - corner;
    vec2 low_weight = 3.0 - 2.0 * part;
    vec2 high_weight = 1.0 + 2.0 * part;
    vec2 low = corner - 1.5 + (2.0 - part) / low_weight;
    vec2 high = corner + 0.5 + part / high_weight;
    float lit = shadow_tap(low, depth);
    float opposite = shadow_tap(high, depth);
    // Two opposite taps that agree are taken to be clear of any edge.
    if (abs(lit + opposite - 1.0) < 0.999) {
        vec2 share = high_weight / 4.0;
        lit = mix(mix(lit, shadow_tap(vec2(high.x, low.y), depth), share.x),
                  mix(shadow_tap(vec2(low.x, high.y), depth), opposite, share.x), share.y);
    }
    return mix(1.0, lit, presence);
}
