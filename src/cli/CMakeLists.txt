find_package(CLI11 REQUIRED)

romp_layer(cli READS_WORLD USES bench PRIVATE CLI11::CLI11)
target_compile_definitions(romp_cli PRIVATE ROMP_VERSION="${PROJECT_VERSION}")

add_executable(romp main.cpp)
target_link_libraries(romp PRIVATE romp_cli)
# An exported game has its libraries in the first, and an installed Romp in the second.
set_target_properties(romp PROPERTIES BUILD_RPATH "$ORIGIN/lib;$ORIGIN/../lib/romp")
add_dependencies(romp romp-bare-window)
