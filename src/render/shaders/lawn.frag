// Mown grass, wherever there is no terrain.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "clusters.glsl"
#include "grid.glsl"
#include "shadow.glsl"
#include "sky_light.glsl"
#include "turf.glsl"

layout(location = 0) in vec2 ground;
layout(location = 1) in vec3 shadow_place;

layout(location = 0) out vec4 pixel;

bool is_in_a_hole() {
    bool is_in = false;
    for (uint each = 0; each < frame.lawn_hole_count; ++each) {
        vec4 hole = frame.lawn_holes[each];
        is_in = is_in || ground == clamp(ground, hole.xy, hole.zw);
    }
    return is_in;
}

void main() {
    vec3 place = vec3(ground.x, 0.0, ground.y);
    vec3 to_eye = frame.eye - place;
    // The lawn casts no shadow, so it can sink without harm, and no light creeps in under a toy.
    vec3 light = lit_ground(grass_at(ground, dot(to_eye, to_eye), 1.0), place, vec3(0.0, 1.0, 0.0),
                            shadow_place, 3.0);
    // On a sunny day, grass is never bright enough to need tone mapping.
    pixel = any_weather ? to_pixel(light) : vec4(srgb_from_linear(light), 1.0);
    if (holed && is_in_a_hole()) {
        discard;
    }
}
