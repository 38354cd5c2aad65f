// Lines at whole numbers, a pixel or so wide at any distance.

// For each axis, how much of this pixel its lines cover. They fade out before they would shimmer.
vec3 grid_lines(vec3 place, float pixels) {
    vec3 pixel = max(fwidth(place), 1e-6);
    vec3 from_line = abs(fract(place + 0.5) - 0.5) / pixel;
    return clamp(0.5 * pixels + 0.5 - from_line, 0.0, 1.0) * clamp(1.4 - 7.0 * pixel, 0.0, 1.0);
}

// What the world's grid multiplies a surface by: lines every metre, and faint ones between.
float grid_shade(vec3 place, vec3 normal) {
    // A surface that lies along a plane of the grid would be all line.
    vec3 crossing = 1.0 - smoothstep(0.9, 0.99, abs(normal));
    vec3 lines = max(grid_lines(place, 1.6), 0.3 * grid_lines(place * 4.0, 1.0)) * crossing;
    return 1.0 - 0.5 * max(lines.x, max(lines.y, lines.z));
}
