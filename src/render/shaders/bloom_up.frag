// Spreads a blur over the one that is twice its size.
#version 460

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

// Of each blur, the share that comes from the wider ones.
const float spread = 0.68;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        sum += textureLod(picture, uv + (1.5 * vec2(tap & 1, tap >> 1) - 0.75) * texel, 0.0).rgb;
    }
    pixel = vec4(sum / 4.0, spread);
}
