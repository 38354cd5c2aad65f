// A model as the sun or a lamp sees it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placement.glsl"

void main() {
    gl_Position = frame.to_shadow[draw.shadow_view] * placed(placement());
    // What is nearer the sun than the map reaches still casts a shadow.
    gl_Position.z = draw.shadow_view < 4 ? max(gl_Position.z, 0.0) : gl_Position.z;
}
