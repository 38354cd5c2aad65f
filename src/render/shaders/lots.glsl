// Numbers from 0 to 1 that look random, and are the same for the same cell every time.

// After Jarzynski and Olano, "Hash Functions for GPU Rendering" (2020).
vec3 lots_of(ivec3 cell) {
    uvec3 bits = uvec3(cell) * 1664525u + 1013904223u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> 16;
    bits += bits.yzx * bits.zxy;
    return vec3(bits >> 8) / 16777216.0;
}
