// Where a vertex goes: by its instance's transform, or by its joints, after its morphs.

layout(location = 0) in vec3 position;
layout(location = 1) in uvec4 joints;
layout(location = 2) in vec4 weights;
layout(location = 3) in vec4 row_x;
layout(location = 4) in vec4 row_y;
layout(location = 5) in vec4 row_z;
layout(location = 6) in uint first_joint;
layout(location = 15) in uvec2 first_weight_and_scroll;

layout(binding = 1) readonly buffer Joints {
    mat4 joint_matrices[];
};

layout(binding = 3) readonly buffer Weights {
    float morph_weights[];
};

// For each morph and vertex, a shift of the position and one of the normal.
layout(binding = 4) readonly buffer Shifts {
    float shifts[];
};

// `which` is 0 for the position and 1 for the normal.
vec3 after_morphs(vec3 value, uint which) {
    for (uint morph = 0; morphed && morph < draw.morph_count; ++morph) {
        uint slot = first_weight_and_scroll.x + draw.first_weight + morph;
        float weight = slot < morph_weights.length() ? morph_weights[slot] : 0.0;
        if (weight != 0.0) {
            uint at = 6 * (morph * draw.vertex_count + gl_VertexIndex) + 3 * which;
            value += weight * vec3(shifts[at], shifts[at + 1], shifts[at + 2]);
        }
    }
    return value;
}

mat4x3 placement() {
    if (!skinned) {
        return transpose(mat3x4(row_x, row_y, row_z));
    }
    mat4x3 mixed = mat4x3(joint_matrices[first_joint + joints[0]]) * weights[0];
    // Most of a toy's vertices follow one joint.
    if (weights[0] < 1.0) {
        for (int slot = 1; slot < 4; ++slot) {
            if (weights[slot] > 0.0) {
                mixed += mat4x3(joint_matrices[first_joint + joints[slot]]) * weights[slot];
            }
        }
    }
    return mixed;
}

vec4 placed(mat4x3 axes) {
    return vec4(axes * vec4(after_morphs(position, 0), 1.0), 1.0);
}
