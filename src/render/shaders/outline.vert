// A model's bare shape, as the camera sees it.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placement.glsl"

void main() {
    gl_Position = frame.to_clip * placed(placement());
}
