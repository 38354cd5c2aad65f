// The sun shines through where there is too little alpha.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 5) uniform sampler2D paint;

layout(location = 0) in vec2 uv;

void main() {
    if (texture(paint, uv).a * draw.colour.a < draw.cutoff) {
        discard;
    }
}
