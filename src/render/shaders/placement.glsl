// Where a vertex goes: by its instance's transform, or by its joints.

layout(constant_id = 0) const bool skinned = false;

layout(location = 0) in vec3 position;
layout(location = 1) in uvec4 joints;
layout(location = 2) in vec4 weights;
layout(location = 3) in vec4 row_x;
layout(location = 4) in vec4 row_y;
layout(location = 5) in vec4 row_z;
layout(location = 6) in uint first_joint;

layout(binding = 1) readonly buffer Joints {
    mat4 joint_matrices[];
};

mat4x3 placement() {
    if (!skinned) {
        return transpose(mat3x4(row_x, row_y, row_z));
    }
    mat4x3 blended = mat4x3(joint_matrices[first_joint + joints[0]]) * weights[0];
    // Most of a toy's vertices follow one joint.
    if (weights[0] < 1.0) {
        for (int slot = 1; slot < 4; ++slot) {
            if (weights[slot] > 0.0) {
                blended += mat4x3(joint_matrices[first_joint + joints[slot]]) * weights[slot];
            }
        }
    }
    return blended;
}
