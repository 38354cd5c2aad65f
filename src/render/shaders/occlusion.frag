// How much of the sky each pixel's neighbours hide from it, at half size, beside its depth (after
// McGuire and others, "Scalable Ambient Obscurance", 2012).
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "depth.glsl"

layout(location = 0) out vec2 hidden_and_depth;

const int samples = 10;
const float golden_angle = 2.399963;
// It looks this far round, and further in the distance.
const float reach_metres = 0.55;
const float reach_per_metre = 0.022;

vec3 seen_at(ivec2 pixel) {
    vec2 slope = ((vec2(pixel) + 0.5) / frame.size * 2.0 - 1.0 - frame.lens.zw) * frame.lens.xy;
    return vec3(slope, 1.0) * depth_at(pixel);
}

// Toward whichever neighbour is on the same surface.
vec3 step_along(ivec2 pixel, vec3 here, ivec2 way) {
    vec3 ahead = seen_at(pixel + way) - here;
    vec3 behind = here - seen_at(pixel - way);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 pixel = clamp(2 * cell, ivec2(1), ivec2(frame.size) - 2);
    vec3 here = seen_at(pixel);
    float clarity = clarity_at(dot(here, here));
    hidden_and_depth = vec2(0.0, min(here.z, 60000.0));
    if (clarity < 0.05) {
        return;
    }
    vec3 normal = normalize(cross(step_along(pixel, here, ivec2(0, 1)), step_along(pixel, here, ivec2(1, 0))));
    float reach = reach_metres + reach_per_metre * here.z;
    float pixels = min(reach / here.z / frame.lens.y, 0.25) * 0.5 * frame.size.y;

    // Each pixel of a square of nine looks in other places, and occlusion_shade.frag averages them.
    float turn = float((cell.x % 3 + 3 * (cell.y % 3)) * 4 % 9) / 9.0;
    float hidden = 0.0;
    for (int index = 0; index < samples; ++index) {
        float angle = golden_angle * float(index) + 25.13274 * turn;
        float out_by = 2.0 + pixels * (float(index) + turn) / float(samples);
        ivec2 other = clamp(pixel + ivec2(out_by * vec2(cos(angle), sin(angle))), ivec2(0), ivec2(frame.size) - 1);
        vec3 way = seen_at(other) - here;
        float apart = length(way) + 1e-4;
        hidden += saturate((dot(way, normal) - 0.002 * here.z) / apart - 0.12) * saturate(2.0 - 1.6 * apart / reach);
    }
    hidden_and_depth.x = clarity * hidden / float(samples);
}
