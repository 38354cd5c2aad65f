// The first sample of each pixel, or with `blended`, the mean of all four.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(binding = 1) uniform sampler2DMS picture;

layout(location = 0) out vec4 pixel;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    pixel = texelFetch(picture, here, 0);
    if (blended) {
        pixel = 0.25 * (pixel + texelFetch(picture, here, 1) + texelFetch(picture, here, 2) +
                        texelFetch(picture, here, 3));
    }
}
