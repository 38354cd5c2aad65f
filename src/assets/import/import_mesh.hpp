// One of assimp's meshes as part of one of Romp's.
#pragma once

#include "assets/model.hpp"

struct aiMesh;

namespace romp {

/// Adds the triangles of `from`, moved by `transform`. Without normals they are shaded flat.
void append_triangles(Mesh& mesh, const aiMesh& from, const Mat4& transform);

} // namespace romp
