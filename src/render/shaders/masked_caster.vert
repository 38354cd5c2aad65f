// A model with holes in its texture, as the sun or a lamp sees it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placement.glsl"

layout(location = 9) in vec2 uv;

layout(location = 0) out vec2 out_uv;

void main() {
    out_uv = uv;
    gl_Position = frame.to_shadow[draw.shadow_view] * placed(placement());
    gl_Position.z = draw.shadow_view < 4 ? max(gl_Position.z, 0.0) : gl_Position.z;
}
