// The warm line round what is selected.
#version 460

layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(1.0, 0.56, 0.05, 1.0);
}
