// One triangle that covers the picture.
#version 460

layout(location = 0) out vec2 out_uv;

void main() {
    out_uv = 2.0 * vec2(gl_VertexIndex == 1, gl_VertexIndex == 2);
    gl_Position = vec4(2.0 * out_uv - 1.0, 0.0, 1.0);
}
