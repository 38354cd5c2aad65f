// A picture as it is.
#version 460

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) out vec4 pixel;

void main() {
    pixel = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
}
