// Everything as an eye under water sees it: wavering, dappled, and fading into shafts of light.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "behind.glsl"
#include "water.glsl"
#include "water_light.glsl"

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

// From the eye to a point that is a metre along the view.
vec3 way_through(vec2 spot) {
    mat3 to_picture = mat3(frame.to_clip[0].xyw, frame.to_clip[1].xyw, frame.to_clip[2].xyw);
    return inverse(to_picture) * vec3(2.0 * spot - 1.0, 1.0);
}

void main() {
    vec2 spot = uv + 0.0022 * swing(uv.yx * vec2(4.0, 5.0) + frame.seconds * vec2(0.4, 0.33));
    vec3 way = way_through(spot) * depth_behind(spot);
    float distance = length(way);
    vec3 ray = way / distance;
    float depth = max(water.eye_depth - way.y, 0.0);

    vec3 share = seen_through_murk(distance);
    // The eye gets used to the gloom.
    vec3 seen = 1.45 * light_behind(spot) * share * let_through(0.06 * min(depth, 20.0)) *
                caustics(frame.eye + way, depth, distance);
    pixel = with_behind(murk(ray) * (1.0 - share.g), seen);
}
