// Light from all round: read from the image of the sky, or else made up from two colours.
#include "sky_map.glsl"

layout(binding = 17) uniform sampler2D sky_image;

// What a white, matt surface gives back.
vec3 shade_light(vec3 normal) {
    return rich ? textureLod(sky_image, sky_uv(normal, 0.0), 0.0).rgb : ambient_light(normal.y);
}

vec3 mirrored_light(vec3 way, float roughness) {
    if (rich) {
        float map = 1.0 + (sky_maps - 2.0) * min(roughness, 0.999);
        return mix(textureLod(sky_image, sky_uv(way, floor(map)), 0.0).rgb,
                   textureLod(sky_image, sky_uv(way, floor(map) + 1.0), 0.0).rgb, fract(map));
    }
    vec3 blurred = ambient_light(clamp(way.y / roughness, -1.0, 1.0)) * 1.4;
    if (!finished) {
        return blurred;
    }
    // What is smooth enough shows the horizon, which is what makes metal look like metal.
    vec3 scenery = mix(0.45 * lawn_light(), mix(sky_colour(way.y), blurred, 0.5),
                       saturate(0.5 + 0.6 * way.y / (roughness * roughness)));
    return mix(scenery, blurred, smoothstep(0.2, 0.7, roughness));
}
