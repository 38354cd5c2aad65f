// From Dear ImGui's plane to the picture.
#version 460

layout(push_constant) uniform Display {
    vec2 origin;
    vec2 size;
} display;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;

layout(location = 0) out vec2 out_uv;
layout(location = 1) out vec4 out_colour;

void main() {
    gl_Position = vec4((position - display.origin) / display.size * 2.0 - 1.0, 0.0, 1.0);
    out_uv = uv;
    out_colour = colour;
}
