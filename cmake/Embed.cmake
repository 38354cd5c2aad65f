# romp_embed(TARGET NAME FILE)
# Compiles FILE into TARGET, so that the program needs nothing beside it. To read it, declare
#     namespace romp::embedded { extern const std::span<const unsigned char> NAME; }
# The bytes are aligned to 16.
function(romp_embed target name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT [[
#include <span>
namespace romp::embedded {
alignas(16) static constexpr unsigned char bytes[] = {
#embed "${file}"
};
extern const std::span<const unsigned char> ${name};
constinit const std::span<const unsigned char> ${name}{bytes};
}
]])
    set_source_files_properties(${source} PROPERTIES
        OBJECT_DEPENDS ${file}
        COMPILE_OPTIONS -w
        SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${target} PRIVATE ${source})
endfunction()
