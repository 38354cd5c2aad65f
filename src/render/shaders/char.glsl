// Charcoal, which creeps over a surface in blotches with a bright edge, and cracks as it goes; and
// lava.

struct Char {
    vec3 browning; // Of what isn't covered yet.
    vec3 coal;
    float cover;
    float embers;
};

// Smooth, and from 0 to 1.
float blotches(vec3 at) {
    vec3 bent = at + 0.9 * sin(1.37 * at.yzx + 1.7) + 0.45 * sin(2.9 * at.zxy);
    return 0.5 + dot(sin(bent), vec3(1.0 / 6.0));
}

Char char_at(vec3 place, float charred) {
    float past = 1.2 * charred - 0.1 - blotches(11.0 * place);
    float cover = smoothstep(-0.03, 0.03, past);
    float grain = blotches(27.0 * place + 4.0);
    float crack = smoothstep(0.05, 0.0, abs(grain - 0.5)) * smoothstep(0.25, 0.7, blotches(6.0 * place));
    float edge = smoothstep(0.07, 0.0, abs(past));
    return Char(mix(vec3(1.0), vec3(0.42, 0.24, 0.12), smoothstep(-0.35, 0.0, past) * min(6.0 * charred, 1.0)),
                vec3(0.016, 0.013, 0.013) + 0.05 * grain * grain * grain, cover, max(edge, crack * cover));
}

// The light of lava: yellow where it runs, and a dull red where a crust floats on it. As it cools
// the crust spreads.
vec3 lava_at(vec3 place, float molten, float facing) {
    float flow = blotches(7.0 * place) + 0.25 * blotches(19.0 * place + 2.0) - 0.125;
    float vein = smoothstep(0.2, 0.0, abs(flow - 0.5));
    float heat = molten * (0.34 + 0.46 * vein + 0.2 * facing * facing);
    vec3 ember = mix(vec3(0.0), vec3(0.5, 0.018, 0.0), smoothstep(0.0, 0.42, heat));
    vec3 flame = mix(ember, vec3(1.25, 0.19, 0.0), smoothstep(0.4, 0.72, heat));
    return mix(flame, vec3(1.9, 0.95, 0.05), smoothstep(0.7, 1.0, heat));
}
