# How every folder under src/ is compiled.

set(ROMP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

add_library(romp_options INTERFACE)
target_include_directories(romp_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(romp_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow=local -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor -Werror
    # Options are plain structs with defaults, and callers name only what they change.
    -Wno-missing-field-initializers
    # A folder is compiled as one file, so GCC takes each of its sources for a header.
    -Wno-subobject-linkage
    # Fused multiply-adds round differently, and the world's hash must match on every machine.
    -ffp-contract=off
    -pthread
    # GCC would otherwise spend up to a tenth of its time collecting its own garbage.
    --param=ggc-min-heapsize=1048576
    # Lets ccache see the precompiled header.
    -fpch-preprocess)
target_compile_definitions(romp_options INTERFACE GLM_FORCE_DEPTH_ZERO_TO_ONE GLM_FORCE_XYZW_ONLY)
# {fmt} is compiled already, where std::format would add seconds to every file that uses it.
find_package(fmt REQUIRED)
target_link_libraries(romp_options INTERFACE fmt::fmt)
if(ROMP_SANITIZE)
    target_compile_options(romp_options INTERFACE
        -fsanitize=${ROMP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer
        # It needs type information, which nothing that is made in the physics layer has.
        -fno-sanitize=vptr
        # These test every pointer, which slows the build. AddressSanitizer still catches a null or
        # stray one.
        -fno-sanitize=null,alignment,pointer-overflow,object-size
        # The sanitizers give it false alarms, and the release build still has it.
        -Wno-maybe-uninitialized)
    target_compile_definitions(romp_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(romp_options INTERFACE -fsanitize=${ROMP_SANITIZE})
endif()

# Most of a file's compile time is these headers, so they are compiled once for all the layers.
set(ROMP_COMMON_HEADERS
    <algorithm> <array> <chrono> <deque> <expected> <filesystem> <fmt/format.h> <functional> <map> <memory>
    <optional> <ranges> <span> <string> <variant> <vector> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
find_path(GLM_INCLUDE_DIR glm/glm.hpp REQUIRED)
target_include_directories(romp_options SYSTEM INTERFACE ${GLM_INCLUDE_DIR})
# Nearly all from the game layer up reads the world, whose header takes as long again.
set(ROMP_WORLD_HEADERS ${ROMP_COMMON_HEADERS} <game/world.hpp>)
foreach(set IN ITEMS common world)
    string(TOUPPER ROMP_${set}_HEADERS headers)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${set}_headers.cpp CONTENT "")
    add_library(romp_${set}_headers OBJECT ${PROJECT_BINARY_DIR}/${set}_headers.cpp)
    target_link_libraries(romp_${set}_headers PRIVATE romp_options)
    target_precompile_headers(romp_${set}_headers PRIVATE ${${headers}})
endforeach()

# romp_compile_by_folder(TARGET SOURCE...)
# The files of a folder are compiled as one, so that the headers and templates they share cost once.
# That cost is seconds, so folders of under seven files join the other small ones beside them.
# Private names must differ among the files that are compiled together.
function(romp_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB neighbours ${folder}/*.cpp)
        list(LENGTH neighbours count)
        if(count LESS 7)
            if(NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
                cmake_path(GET folder PARENT_PATH folder)
            endif()
            string(APPEND folder /small)
        endif()
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REPLACE "/" "_" group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# romp_layer(NAME [READS_WORLD] [USES layer...] [PUBLIC library...] [PRIVATE library...]
#            [PRECOMPILE header...])
# Makes the library romp_NAME from every .cpp file in the calling folder and below. A layer with
# compiler options of its own can't share the common headers, and names its own with PRECOMPILE.
function(romp_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "READS_WORLD" "" "USES;PUBLIC;PRIVATE;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM arg_USES PREPEND romp_)
    add_library(romp_${name} STATIC ${sources})
    romp_compile_by_folder(romp_${name} ${sources})
    target_link_libraries(romp_${name}
        PUBLIC romp_options ${arg_USES} ${arg_PUBLIC}
        PRIVATE ${arg_PRIVATE})
    if(arg_PRECOMPILE)
        target_precompile_headers(romp_${name} PRIVATE ${arg_PRECOMPILE})
    elseif(arg_READS_WORLD)
        target_precompile_headers(romp_${name} REUSE_FROM romp_world_headers)
    else()
        target_precompile_headers(romp_${name} REUSE_FROM romp_common_headers)
    endif()
endfunction()
