// A model as the sun sees it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placement.glsl"

void main() {
    gl_Position = frame.to_cascade[draw.cascade] * placed(placement());
    // What is nearer the sun than the map reaches still casts a shadow.
    gl_Position.z = max(gl_Position.z, 0.0);
}
