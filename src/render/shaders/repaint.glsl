// A coat of paint over a model's own colours.

// Strong colours become shades of the paint, so that planks and stripes still show. Whites are only
// tinged, and what is nearly black stays dark.
vec3 repainted(vec3 own, vec4 coat) {
    float peak = max(max(own.r, own.g), own.b);
    float whiteness = smoothstep(0.5, 0.68, min(min(own.r, own.g), own.b));
    float shade = sqrt(max(dot(own, vec3(0.3, 0.5, 0.2)), 0.0));
    vec3 coated = coat.rgb * min(1.45 * shade, 1.0) * smoothstep(0.0, 0.12, peak) +
                  0.5 * max(shade - 0.68, 0.0);
    return mix(own, coated, coat.a * (1.0 - 0.7 * whiteness));
}
