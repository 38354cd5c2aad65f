// How much of the sun reaches a point. The cascades are those of plan/shadow_fit.hpp, two to a row.

layout(binding = 2) uniform sampler2DShadow shadow_map;

const float cascade_reach = 0.99;

float cascade_side() {
    return rich ? frame.cascade_side : 1024.0;
}

float shadow_tap(vec2 texel, float depth) {
    vec2 uv = texel / (vec2(2.0, rich ? 2.0 : 1.0) * cascade_side());
    return textureLod(shadow_map, vec3(uv, depth), 0.0);
}

// A `place` is in the sharp cascade's clip space.
vec2 in_wide_cascade(vec3 place) {
    return place.xy * frame.sharp_to_wide_scale + frame.sharp_to_wide_offset;
}

bool may_be_shadowed(vec3 place) {
    if (rich) {
        return true;
    }
    vec2 wide = in_wide_cascade(place);
    uvec2 cell = uvec2(clamp(wide * 64.0 + 64.0, 0.0, 127.0));
    uint bits = frame.shadow_cells[cell.y][cell.x >> 5];
    return (bits >> (cell.x & 31u) & 1u) != 0u && max(abs(wide.x), abs(wide.y)) < 1.0;
}

// It falls to 0 toward a cascade's rim.
float presence_in(vec2 spot) {
    return saturate((cascade_reach - max(abs(spot.x), abs(spot.y))) * 10.0);
}

// A tent filter three texels wide, from four bilinear taps (Castaño, for The Witness). A `spot`
// counts in halves of a cascade, from the map's corner.
float filtered(vec2 spot, float depth) {
    vec2 texel = spot * (0.5 * cascade_side());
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
    return lit;
}

float far_sunshine(vec3 place) {
    for (uint far = 0; far < frame.far_cascades; ++far) {
        vec3 spot = place * frame.far_scales[far].xyz + frame.far_offsets[far].xyz;
        float presence = presence_in(spot.xy);
        if (presence > 0.0) {
            float lit = filtered(spot.xy + vec2(1 + 2 * far, 3.0), min(spot.z, 1.0));
            return far + 1 < frame.far_cascades ? lit : mix(1.0, lit, presence);
        }
    }
    return 1.0;
}

// `sink` moves the place away from the sun, in texels.
float sunshine(vec3 place, float sink) {
    bool sharp = max(abs(place.x), abs(place.y)) < cascade_reach;
    vec2 wide = in_wide_cascade(place);
    float presence = presence_in(wide) * (rich ? saturate(20.0 - 20.0 * place.z) : 1.0);
    float beyond = rich && presence < 1.0 ? far_sunshine(place) : 1.0;
    if (presence == 0.0) {
        return beyond;
    }
    float depth = min(place.z + sink * frame.shadow_texel_depth, 1.0);
    return mix(beyond, filtered(sharp ? place.xy + 1.0 : wide + vec2(3.0, 1.0), depth), presence);
}
