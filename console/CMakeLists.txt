# The runtime, built for this machine so that it is tested and linted like the rest. An export
# compiles it again, from the copy that Romp carries.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/machine/psx/|/boot/")
add_library(romp_console STATIC EXCLUDE_FROM_ALL ${sources})
romp_compile_by_folder(romp_console ${sources})
set_target_properties(romp_console PROPERTIES CXX_STANDARD 20)
target_include_directories(romp_console PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(romp_console PUBLIC ROMP_CONSOLE)
target_compile_options(romp_console PRIVATE -fno-exceptions -fno-rtti PUBLIC -fno-strict-aliasing -fwrapv)
get_target_property(options romp_options INTERFACE_COMPILE_OPTIONS)
target_compile_options(romp_console PUBLIC ${options})
