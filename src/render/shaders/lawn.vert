// The lawn stays under the eye, so it never ends.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec3 position;

layout(location = 0) out vec2 out_ground;
layout(location = 1) out vec3 out_shadow_place;

void main() {
    vec4 world = vec4(position.x + frame.eye.x, 0.0, position.z + frame.eye.z, 1.0);
    gl_Position = frame.to_clip * world;
    // A shade farther than it is, so that a floor with no thickness shows on top of it.
    gl_Position.z *= 0.9998;
    out_ground = world.xz;
    out_shadow_place = (frame.to_shadow[0] * world).xyz;
}
