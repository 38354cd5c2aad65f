cmake_minimum_required(VERSION 3.30)
project(Romp VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Layer.cmake)
include(cmake/Embed.cmake)

# Lowest first. A layer may include only those before it; tests/base/layers_test.cpp checks.
set(ROMP_LAYERS
    base wire assets physics terrain nav world motion matter fluid minds script game net exchange
    ship render audio input ui cook app screens bench cli)
foreach(layer IN LISTS ROMP_LAYERS)
    add_subdirectory(src/${layer})
endforeach()

add_subdirectory(console)

include(cmake/Install.cmake)

enable_testing()
add_subdirectory(tests)
