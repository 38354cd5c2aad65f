// One of assimp's meshes as one of Romp's.
#pragma once

#include "assets/import/import_material.hpp"
#include "assets/import/import_rigging.hpp"

namespace romp {

/// Its triangles, in its own space. Without normals they are shaded flat.
Mesh import_mesh(const aiMesh& from, const MeshPaint& paint, const MeshBinding& binding);

} // namespace romp
