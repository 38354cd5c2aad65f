// The light of all the lamps that reach a pixel, with their shadows. The numbers here are those of
// plan/lamp_plan.hpp.
#include "lamps.glsl"

layout(binding = 14) readonly buffer Lamps {
    Lamp all_lamps[];
};

layout(binding = 15) readonly buffer Clusters {
    uvec4 cluster_bits[];
};

// A row of six faces for each lamp.
layout(binding = 16) uniform sampler2DShadow lamp_shadow_map;

const uvec3 cluster_counts = uvec3(48, 27, 64);
const float slices_per_doubling = 6.0;

float lamp_shadow(Lamp lamp, vec3 place, vec3 normal) {
    vec2 texel = 1.0 / vec2(textureSize(lamp_shadow_map, 0));
    vec3 lifted = place + normal * (18.0 * texel.x * distance(place, lamp.position));
    vec3 way = lifted - lamp.position;
    vec3 size = abs(way);
    uint axis = size.x > max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
    uint face = 2 * axis + (way[axis] < 0.0 ? 1 : 0);
    uint row = uint(lamp.shadows);
    vec4 clip = frame.to_shadow[4 + 6 * row + face] * vec4(lifted, 1.0);
    vec3 spot = clip.xyz / clip.w;
    vec2 uv = (vec2(face, row) + 0.5 + 0.5 * spot.xy) * texel / (6.0 * texel.x);
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = 1.5 * vec2(tap & 1, tap >> 1) - 0.75;
        lit += 0.25 * textureLod(lamp_shadow_map, vec3(uv + offset * texel, spot.z), 0.0);
    }
    // A little gets round by bouncing.
    return mix(lit, 1.0, max(fract(lamp.shadows), 0.12));
}

// Clears the lowest of 128 bits, and gives its number.
uint take_lowest(inout uvec4 bits) {
    uint word = bits.x != 0u ? 0 : (bits.y != 0u ? 1 : (bits.z != 0u ? 2 : 3));
    uvec4 chosen = uvec4(equal(uvec4(word), uvec4(0, 1, 2, 3)));
    uvec4 kept = bits * chosen;
    bits &= bits - chosen;
    return 32 * word + findLSB(kept.x | kept.y | kept.z | kept.w);
}

vec3 lamplight(vec3 place, vec3 normal) {
    if (!clustered) {
        return near_lamplight(place, normal);
    }
    vec3 cluster = vec3(gl_FragCoord.xy / frame.size * vec2(cluster_counts.xy),
                        -log2(min(gl_FragCoord.w, 1.0)) * slices_per_doubling);
    uint fours = frame.cluster_words / 4;
    uvec3 first = (min(uvec3(cluster), cluster_counts - 1) +
                   uvec3(0, cluster_counts.x, cluster_counts.x + cluster_counts.y)) * fours;
    vec3 light = vec3(0.0);
    for (uint four = 0; four < fours; ++four) {
        uvec4 bits = cluster_bits[first.x + four] & cluster_bits[first.y + four] & cluster_bits[first.z + four];
        while (bits != uvec4(0)) {
            uint index = 128 * four + take_lowest(bits);
            vec3 apart = all_lamps[index].position - place;
            if (dot(apart, apart) * all_lamps[index].inverse_reach_squared >= 1.0) {
                continue;
            }
            Lamp lamp = all_lamps[index];
            float share = share_of(lamp, place, normal);
            if (rich && share > 0.0 && lamp.shadows >= 0.0) {
                share *= lamp_shadow(lamp, place, normal);
            }
            light += lamp.colour * share;
        }
    }
    return light;
}
