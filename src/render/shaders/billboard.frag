// A sprite's picture, as a sticker with a white border. It is as bright by night as by day.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "outlines.glsl"

layout(location = 0) in vec2 place;
layout(location = 1) flat in vec3 colour;
layout(location = 2) flat in uint picture;

layout(location = 0) out vec4 pixel;

const float border = 0.12;

// A disc with a point drawn out of it, `height` above its middle.
float to_drop(vec2 at, float radius, float height) {
    vec2 side = vec2(sqrt(1.0 - radius * radius / (height * height)), radius / height);
    at.x = abs(at.x);
    float along = dot(at, vec2(-side.y, side.x));
    if (along > side.x * height) {
        return distance(at, vec2(0.0, height));
    }
    return (along < 0.0 ? length(at) : dot(at, side)) - radius;
}

// In the order of `SpritePicture`.
float to_picture(vec2 at) {
    vec2 folded = vec2(abs(at.x), at.y);
    switch (picture) {
    case 0:
        return to_star(at + vec2(0.0, 0.06), 0.78, 0.5) - 0.1;
    case 1:
        vec2 lobe = folded - vec2(0.37, 0.28);
        return to_drop(vec2(dot(lobe, vec2(0.925, -0.38)), dot(lobe, vec2(-0.38, -0.925))), 0.4, 0.98) - 0.06;
    case 2:
        return min(to_line(at, vec2(0.0, 0.65), vec2(0.0, -0.6)),
                   to_line(folded, vec2(0.0, -0.65), vec2(0.5, -0.1))) - 0.2;
    case 3:
        return length(at) - 0.85;
    case 4:
        return abs(length(at) - 0.68) - 0.17;
    case 5:
        return to_line(abs(at), vec2(0.0), vec2(0.58)) - 0.22;
    case 6:
        return min(to_line(at, vec2(-0.62, -0.05), vec2(-0.2, -0.52)),
                   to_line(at, vec2(-0.2, -0.52), vec2(0.62, 0.55))) - 0.21;
    default:
        return to_drop(at + vec2(0.0, 0.28), 0.52, 1.08) - 0.05;
    }
}

void main() {
    float outside = to_picture(place);
    float blur = max(fwidth(outside), 1e-4);
    if (outside > border) {
        discard;
    }
    // Its lower right edge is in shade, as if it were plump.
    float lit = saturate(0.5 - to_picture(place + vec2(0.07, -0.11)) / blur);
    vec3 paint = mix(colour * mix(0.68, 1.0, lit), vec3(1.0), saturate(0.5 + outside / blur));
    pixel = vec4(srgb_from_linear(paint), saturate(0.25 + (border - outside) / blur));
}
