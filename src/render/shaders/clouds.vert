// Clouds wheel slowly about the eye. They are lit here, since their colour changes so gently.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"

layout(location = 0) in vec3 position;
layout(location = 7) in vec4 colour;
layout(location = 8) in vec3 middle;

layout(location = 0) out vec3 out_pixel;

const float radians_per_second = 0.003;

void main() {
    vec3 point = any_weather ? mix(middle, position, frame.day.puffs) : position;
    float angle = frame.seconds * radians_per_second;
    vec2 drifted = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point.xz;
    gl_Position = frame.to_clip * vec4(frame.eye + vec3(drifted.x, point.y, drifted.y), 1.0);

    vec3 ray = normalize(vec3(drifted.x, point.y, drifted.y));
    vec3 sky = sky_toward(ray);
    vec3 light = linear_from_srgb(colour.rgb) * 1.3 * (any_weather ? frame.day.clouds.rgb : vec3(1.0));
    float showing = saturate(0.3 + 9.0 * ray.y);
    if (any_weather) {
        light += 0.8 * (sky - sky_colour(ray.y));
        showing *= saturate(frame.day.clearing / 12.0);
    }
    out_pixel = to_pixel(mix(sky, light, showing)).rgb;
}
