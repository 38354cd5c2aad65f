// The line round what is selected.
#version 460
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(location = 0) out vec4 pixel;

void main() {
    pixel = draw.colour;
}
