// Gathers the light of the sky and the ground into the maps of sky_map.glsl.
#version 460
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "daylight.glsl"
#include "sky_map.glsl"

layout(location = 0) out vec4 pixel;

const int samples = 96;
const float golden_angle = 2.399963;

// A mood says how bright its shade is, and its sky says where that light comes from. Only a mirror
// shows the sky's own colour.
vec3 light_from(vec3 way, float roughness) {
    vec3 sky = sky_toward(way);
    vec3 balanced = max(sky_light() + 0.55 * (sky - sky_colour(0.45)), 0.3 * sky_light());
    float blur = smoothstep(0.1, 0.7, roughness);
    return mix(lawn_light() * mix(0.4, 1.0, blur), mix(0.6 * sky + 0.3 * balanced, balanced, blur),
               saturate(0.5 + 20.0 * way.y));
}

void main() {
    float map = floor(gl_FragCoord.x / sky_map_side);
    vec3 normal = sky_way(gl_FragCoord.xy - vec2(map * sky_map_side, 0.0));
    vec3 across = normalize(cross(normal, abs(normal.y) < 0.999 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    mat3 axes = mat3(across, cross(normal, across), normal);
    float roughness = map == 0.0 ? 1.0 : (map - 1.0) / (sky_maps - 2.0);
    float alpha = roughness * roughness;

    // GGX's lobe, seen from straight on (Karis, "Real Shading in Unreal Engine 4", 2013). At its
    // roughest it is a matt surface's.
    vec4 sum = vec4(0.0);
    for (int index = 0; index < samples; ++index) {
        float share = (float(index) + 0.5) / float(samples);
        float along = sqrt((1.0 - share) / (1.0 + (alpha * alpha - 1.0) * share));
        float angle = golden_angle * float(index);
        vec3 facet = axes * vec3(sqrt(max(1.0 - along * along, 0.0)) * vec2(cos(angle), sin(angle)), along);
        vec3 way = reflect(-normal, facet);
        sum += vec4(light_from(way, roughness), 1.0) * max(dot(way, normal), 0.0);
    }
    pixel = vec4(sum.rgb / sum.a * (map == 0.0 ? 1.0 : 1.4), 1.0);
}
