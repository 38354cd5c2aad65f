// Blue that pales toward the horizon, and the sun in its halo.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"

layout(location = 0) in vec3 direction;

layout(location = 0) out vec4 pixel;

// One minus the cosine of the sun's radius.
const float sun_size = 0.0016;

void main() {
    vec3 ray = normalize(direction);
    // The sun is painted lower than it shines from, or a camera that looks down would never see it.
    vec3 sun = normalize(frame.to_sun * vec3(1.0, 0.2, 1.0));
    float from_sun = (1.0 - dot(ray, sun)) / sun_size;
    float halo = 1.0 / (1.0 + 0.3 * from_sun);
    float disc = saturate((1.0 - from_sun) * 10.0);
    vec3 tint = any_weather ? frame.day.sun_disc.rgb : vec3(1.0);
    vec3 sky = sky_colour(ray.y);
    vec3 light = mix(sky, max(vec3(1.6, 1.7, 1.1) * tint, sky), halo * saturate(ray.y * 9.0));
    pixel = to_pixel(light + disc * vec3(9.0, 8.0, 4.0) * tint);
}
