romp_layer(fluid USES matter
    PRECOMPILE <algorithm> <functional> <ranges> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
# Unoptimised, the solver is too slow to play with even in a debugger.
target_compile_options(romp_fluid PRIVATE -O2 -mavx2 -fno-math-errno)
