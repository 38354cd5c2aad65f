find_package(Jolt REQUIRED)

# The package is a Distribution build, but its target adds profiling and debug drawing to ours,
# which then fails to link.
get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX "CONFIG|JPH_DISABLE")
set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")

romp_layer(physics USES base PRIVATE Jolt::Jolt
    PRECOMPILE <Jolt/Jolt.h> <Jolt/Physics/PhysicsSystem.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <ranges>)
# Jolt has no type information for its classes, so those that derive from them can't either.
target_compile_options(romp_physics PRIVATE -fno-rtti)
