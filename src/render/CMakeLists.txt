find_package(Vulkan 1.3 REQUIRED)
find_package(SDL3 REQUIRED)
find_package(imgui REQUIRED)
find_package(meshoptimizer REQUIRED)
find_program(GLSLANG glslang REQUIRED)

# ImGui brings in SDL2, which has functions of the same names, so SDL3 must be linked first.
romp_layer(render USES assets PUBLIC SDL3::SDL3 imgui::imgui
    PRIVATE Vulkan::Vulkan meshoptimizer::meshoptimizer)

# Vulkan's errors name their source files, and a shipped program shouldn't say where it was built.
target_compile_options(romp_render PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# shaders/lawn.frag becomes romp::embedded::lawn_frag. They are made small, since lavapipe reads
# each one through again at every start.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.vert shaders/*.frag shaders/*.comp)
foreach(shader IN LISTS shaders)
    cmake_path(GET shader FILENAME file)
    string(MAKE_C_IDENTIFIER ${file} name)
    set(spirv ${CMAKE_CURRENT_BINARY_DIR}/${name}.spv)
    add_custom_command(OUTPUT ${spirv}
        COMMAND ${GLSLANG} --quiet -Os --target-env vulkan1.3 --depfile ${spirv}.d -o ${spirv}
            ${shader}
        DEPENDS ${shader}
        DEPFILE ${spirv}.d
        COMMENT "Compiling shader ${file}")
    romp_embed(romp_render ${name} ${spirv})
endforeach()

add_executable(romp-bare-window bare_window/main.cpp)
target_link_libraries(romp-bare-window PRIVATE SDL3::SDL3 Vulkan::Vulkan)
set_target_properties(romp-bare-window PROPERTIES BUILD_RPATH "$ORIGIN/../lib/romp")
