// A picture as it is, wherever the viewport puts it.
#version 460

layout(binding = 0) uniform sampler2D picture;

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 pixel;

void main() {
    pixel = texelFetch(picture, ivec2(uv * textureSize(picture, 0)), 0);
}
