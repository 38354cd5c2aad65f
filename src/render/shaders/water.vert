// The sea, as a web of rings round the eye that the waves of game/water/waves.cpp move, or a pond.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "water.glsl"

layout(binding = 21) readonly buffer Shoals {
    float shoals[];
};

layout(location = 0) out vec3 out_from_eye;
// Where it would be with no waves, from the eye, and the share of their height that they have here.
layout(location = 1) out vec3 out_rest;
layout(location = 2) out vec3 out_shadow_place;

const int spokes = 128;
const int shoals_side = 96;

// Rings are 0.3 m apart, then 5% of their radius, and from 100 m they only run to the horizon.
float radius_of(float ring) {
    return 0.3 * min(ring, 20.0) * pow(1.05, clamp(ring - 20.0, 0.0, 58.0)) * pow(1.6, max(ring - 78.0, 0.0));
}

float shelter_at(vec2 rest) {
    vec2 at = (rest - water.first_shoal) / water.shoal_metres;
    if (water.wind == 0.0 || at != clamp(at, 0.0, float(shoals_side) - 1.001)) {
        return 1.0;
    }
    int first = int(at.y) * shoals_side + int(at.x);
    vec2 part = fract(at);
    float ground = mix(mix(shoals[first], shoals[first + 1], part.x),
                       mix(shoals[first + shoals_side], shoals[first + shoals_side + 1], part.x), part.y);
    return saturate(water.shelter.x - water.shelter.y * ground);
}

void main() {
    float ring = float(gl_VertexIndex / spokes);
    float angle = tau * float(gl_VertexIndex % spokes) / float(spokes);
    vec2 way = vec2(sin(angle), cos(angle));
    vec3 place;
    if (is_pond) {
        vec4 pond = water.ponds[gl_InstanceIndex];
        place = pond.xyz - frame.eye + vec3(way.x, 0.0, way.y) * (ring * pond.w);
        out_rest = vec3(place.xz, 0.0);
    } else {
        float radius = radius_of(ring);
        vec2 rest = way * radius;
        float shelter = shelter_at(rest);
        float gap = max(0.3, (rich ? 0.05 : 0.1) * radius);
        place = vec3(rest.x, water.level - frame.eye.y, rest.y);
        for (int each = 0; each < wave_count; ++each) {
            Wave wave = water.waves[each];
            float number = max(length(wave.number), 1e-6);
            float phase = dot(wave.number, rest) + wave.phase;
            // One that is too short for the web, or past the known ground, is left to the shading.
            float height = wave.amplitude * shelter * saturate(2.0 - 0.7 * number * gap) *
                           saturate(4.6 - radius / 20.0);
            place.y += height * cos(phase);
            place.xz -= wave.number * (water.choppiness * height * sin(phase) / number);
        }
        out_rest = vec3(rest, shelter);
    }
    out_from_eye = place;
    vec4 world = vec4(frame.eye + place, 1.0);
    gl_Position = frame.to_clip * world;
    out_shadow_place = (frame.to_shadow[0] * world).xyz;
}
