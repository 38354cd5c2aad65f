// The light of lamps.

// What a white, matt surface gives back. The light wraps a little way round, as it would if it
// had bounced off the lawn.
float share_of(Lamp lamp, vec3 place, vec3 normal) {
    vec3 to_lamp = lamp.position - place;
    float distance_squared = dot(to_lamp, to_lamp) + 1e-4;
    to_lamp *= inversesqrt(distance_squared);
    float left = saturate(1.0 - distance_squared * lamp.inverse_reach_squared) *
                 saturate(lamp.beam.w - dot(lamp.beam.xyz, to_lamp));
    return left * left * saturate(0.2 + 0.8 * dot(normal, to_lamp));
}

// Of the few that are nearest to what the camera looks at, with no shadows.
vec3 near_lamplight(vec3 place, vec3 normal) {
    vec3 light = vec3(0.0);
    for (uint lamp = 0; lamp < frame.lamp_count; ++lamp) {
        light += frame.lamps[lamp].colour * share_of(frame.lamps[lamp], place, normal);
    }
    return light;
}
