// The sky is infinitely far away.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec3 position;

layout(location = 0) out vec3 out_direction;

void main() {
    gl_Position = frame.to_clip * vec4(position, 0.0);
    out_direction = position;
}
