// A colour that pales toward the horizon, the sun in its halo or the moon and the stars, and a
// sheet of cloud over them.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "lots.glsl"

layout(location = 0) in vec3 direction;

layout(location = 0) out vec4 pixel;

// One minus the cosine of the sun's radius.
const float sun_size = 0.0016;
// The stars lie in the cells that a sphere of this radius passes through.
const float star_cells = 46.0;

vec3 starlight(vec3 ray) {
    ivec3 cell = ivec3(floor(ray * star_cells));
    vec3 lots = lots_of(cell);
    vec3 star = vec3(cell) + 0.3 + 0.4 * lots;
    float size = fract(31.0 * lots.x);
    size = 0.025 + 0.06 * size * size * size;
    // One that is smaller than a pixel is dimmer instead.
    float shown = max(size, 0.8 * star_cells * length(fwidth(ray)));
    float light = saturate(1.2 - 1.2 * length(cross(ray, star)) / shown) * size / shown;
    float twinkle = 0.8 + 0.2 * sin(frame.seconds * (2.0 + 3.0 * lots.y) + 40.0 * lots.z);
    return mix(vec3(0.7, 0.85, 1.3), vec3(1.3, 1.05, 0.7), lots.z) *
           (2.2 * light * light * twinkle * step(abs(length(star) - star_cells), 0.3));
}

// `spot` is within the unit circle.
float moon_face(vec2 spot) {
    const vec3 craters[5] = {{-0.35, 0.35, 0.27}, {0.4, 0.1, 0.19}, {-0.05, -0.45, 0.22},
                             {0.25, 0.62, 0.11}, {-0.62, -0.22, 0.1}};
    float face = 1.0 - 0.3 * smoothstep(0.8, 1.3, distance(spot, vec2(0.22, 0.2)));
    for (int each = 0; each < 5; ++each) {
        face *= 1.0 - 0.26 * saturate(30.0 * (craters[each].z - distance(spot, craters[each].xy)));
    }
    return face;
}

float billow(vec2 spot) {
    ivec3 cell = ivec3(floor(spot), 0);
    vec2 share = smoothstep(0.0, 1.0, fract(spot));
    return mix(mix(lots_of(cell).x, lots_of(cell + ivec3(1, 0, 0)).x, share.x),
               mix(lots_of(cell + ivec3(0, 1, 0)).x, lots_of(cell + ivec3(1, 1, 0)).x, share.x), share.y);
}

vec3 under_cloud(vec3 light, vec3 ray, vec3 sky) {
    vec2 spot = ray.xz / (ray.y + 0.22) * 2.2 + frame.seconds * vec2(0.03, 0.012);
    float depth = 0.58 * billow(spot) + 0.29 * billow(2.3 * spot) + 0.13 * billow(5.1 * spot) +
                  frame.day.cover - 0.95;
    vec3 cloud = (frame.day.clouds.rgb + 1.2 * (sky - sky_colour(ray.y))) * (1.1 - 1.1 * clamp(depth, 0.0, 0.7));
    return mix(light, cloud, smoothstep(0.0, 0.14, depth) * saturate(ray.y * frame.day.clearing));
}

void main() {
    vec3 ray = normalize(direction);
    // The sun is painted lower than it shines from, or a camera that looks down would never see it.
    vec3 sun = normalize(frame.to_sun * vec3(1.0, 0.2, 1.0));
    float from_sun = (1.0 - dot(ray, sun)) / sun_size;
    float halo = saturate(ray.y * 9.0) / (1.0 + 0.3 * from_sun);
    float disc = saturate((1.0 - from_sun) * 10.0);
    vec3 sky = sky_toward(ray);
    if (!any_weather) {
        pixel = to_pixel(mix(sky, vec3(1.6, 1.7, 1.1), halo) + disc * vec3(9.0, 8.0, 4.0));
        return;
    }
    vec3 tint = frame.day.sun_disc.rgb;
    float moon = frame.day.moon;
    disc *= saturate(ray.y * 150.0);
    vec3 light = mix(sky, max(mix(vec3(1.6, 1.7, 1.1), vec3(0.13, 0.17, 0.3), moon) * tint, sky), halo);
    if (frame.day.stars > 0.0) {
        light += starlight(ray) * (frame.day.stars * saturate(ray.y * 2.0 * frame.day.clearing) * (1.0 - disc));
    }
    if (disc > 0.0) {
        vec3 right = normalize(cross(sun, vec3(0.0, 1.0, 0.001)));
        vec2 spot = vec2(dot(ray, right), dot(ray, cross(right, sun))) * inversesqrt(2.0 * sun_size);
        light += disc * tint * mix(vec3(9.0, 8.0, 4.0), vec3(0.85, 0.78, 0.5) * moon_face(spot), moon);
    }
    if (frame.day.cover > 0.0 && ray.y > 0.0) {
        light = under_cloud(light, ray, sky);
    }
    pixel = to_pixel(light);
}
