// The light of lamps.

// What a white, matt surface gives back. The light wraps a little way round, as it would if it
// had bounced off the lawn.
vec3 lamplight(vec3 place, vec3 normal) {
    vec3 light = vec3(0.0);
    for (uint lamp = 0; lamp < frame.lamp_count; ++lamp) {
        vec4 source = frame.lamps[2 * lamp];
        vec3 to_lamp = source.xyz - place;
        float distance_squared = dot(to_lamp, to_lamp) + 1e-4;
        float left = saturate(1.0 - distance_squared * source.w);
        float facing = saturate(0.2 + 0.8 * dot(normal, to_lamp) * inversesqrt(distance_squared));
        light += frame.lamps[2 * lamp + 1].rgb * (left * left * facing);
    }
    return light;
}
