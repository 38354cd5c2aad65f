// A quad on the lawn for each ContactShade, a little larger than its footprint.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"

layout(location = 0) in vec3 centre;
layout(location = 1) in vec2 half_size;
layout(location = 2) in float yaw;
layout(location = 3) in float roundness;
layout(location = 4) in float strength;
layout(location = 5) in vec2 slope;

// From the middle, in widths of the fade.
layout(location = 0) out vec2 out_offset;
layout(location = 1) flat out vec4 out_shape;

const vec2 corners[6] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

void main() {
    float narrowest = max(min(half_size.x, half_size.y), 1e-3);
    float fade_metres = min(0.08 + 0.35 * narrowest, 0.5);
    vec2 offset = corners[gl_VertexIndex] * (half_size + fade_metres);
    vec2 turned = mat2(cos(yaw), -sin(yaw), sin(yaw), cos(yaw)) * offset;
    gl_Position = frame.to_clip * vec4(centre + vec3(turned.x, dot(turned, slope), turned.y), 1.0);
    // A shade nearer than the lawn, at any distance.
    gl_Position.z *= 1.002;

    float corner_radius = roundness * narrowest;
    out_offset = offset / fade_metres;
    float clarity = any_weather ? clarity_at(dot(centre - frame.eye, centre - frame.eye)) : 1.0;
    out_shape = vec4(vec3(half_size - corner_radius, corner_radius) / fade_metres, strength * clarity);
}
