// Colours stay in sRGB throughout, as Dear ImGui expects.
#version 460

layout(binding = 0) uniform sampler2D picture;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 colour;

layout(location = 0) out vec4 pixel;

void main() {
    // Plain fills all point at one white texel, and in software it pays not to fetch it.
    pixel = colour;
    if (fwidth(uv) != vec2(0.0)) {
        pixel *= textureLod(picture, uv, 0.0);
    }
}
