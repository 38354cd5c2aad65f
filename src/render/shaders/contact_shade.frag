// Multiplies the lawn by a shade that is deepest under a rounded rectangle.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec2 offset;
// The half size without the corners, the corners' radius, and the strength.
layout(location = 1) flat in vec4 shape;

layout(location = 0) out vec4 pixel;

const vec3 deepest = vec3(0.34, 0.45, 0.5);

void main() {
    vec2 beyond = abs(offset) - shape.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    float depth = saturate(0.7 - 0.7 * outside);
    pixel = vec4(mix(vec3(1.0), deepest, depth * depth * saturate(shape.w)), 1.0);
}
