# Four test programs: for the layers that need no window or GPU, for the rest, for the console's
# runtime, whose types have the same names as the PC's, and for the soak and the faults.

find_package(GTest REQUIRED)

# romp_tests(NAME layer...) makes the program NAME from the tests of those layers. The
# tests in guards/ belong to no layer.
function(romp_tests name)
    add_executable(${name} EXCLUDE_FROM_ALL)
    foreach(layer IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
        target_sources(${name} PRIVATE ${sources})
        romp_compile_by_folder(${name} ${sources})
        if(layer IN_LIST ROMP_LAYERS)
            target_link_libraries(${name} PRIVATE romp_${layer})
        endif()
    endforeach()
    file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
    target_sources(${name} PRIVATE ${support})
    romp_compile_by_folder(${name} ${support})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE romp_base GTest::gtest_main)
    string(JOIN " " layers ${ROMP_LAYERS})
    target_compile_definitions(${name} PRIVATE
        ROMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ROMP_LAYERS="${layers}")
    # Tests spend their time in the libraries, so optimising them only slows the build.
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} PRIVATE <gtest/gtest.h> ${ROMP_WORLD_HEADERS})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

romp_tests(world_tests
    base wire assets physics terrain world motion matter fluid minds script game net exchange ship
    guards/world)
romp_tests(app_tests render audio input ui cook app screens cli guards/app)

file(GLOB sources CONFIGURE_DEPENDS console/*.cpp)
add_executable(console_tests EXCLUDE_FROM_ALL ${sources})
romp_compile_by_folder(console_tests ${sources})
target_link_libraries(console_tests PRIVATE romp_console GTest::gtest_main)
target_link_options(console_tests PRIVATE $<TARGET_PROPERTY:romp_options,INTERFACE_LINK_OPTIONS>)
target_compile_options(console_tests PRIVATE -O0)
add_test(NAME console_tests COMMAND console_tests)

# It has a main of its own, which shuts it off from the network and the user's home.
file(GLOB sources CONFIGURE_DEPENDS sturdy/*.cpp)
add_executable(sturdy_tests EXCLUDE_FROM_ALL ${sources} support/scratch.cpp)
romp_compile_by_folder(sturdy_tests ${sources})
target_include_directories(sturdy_tests PRIVATE .)
target_link_libraries(sturdy_tests PRIVATE romp_screens GTest::gtest)
target_compile_definitions(sturdy_tests PRIVATE ROMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(sturdy_tests PRIVATE -O0)
add_test(NAME sturdy_tests COMMAND sturdy_tests)

add_dependencies(app_tests romp)
target_compile_definitions(app_tests PRIVATE ROMP_PROGRAM_DIR="$<TARGET_FILE_DIR:romp>")

# A game in C++ for the tests to load. It is built as the console would need, which checks the headers.
find_package(Romp REQUIRED PATHS ${PROJECT_BINARY_DIR} NO_DEFAULT_PATH)
romp_add_game(probe_game probe_game/probe.cpp)
set_target_properties(probe_game PROPERTIES
    EXCLUDE_FROM_ALL ON CXX_STANDARD 20 OUTPUT_NAME probe NO_SYSTEM_FROM_IMPORTED ON)
target_compile_options(probe_game PRIVATE
    -ffreestanding -fno-rtti -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Werror)
add_dependencies(world_tests probe_game)
target_compile_definitions(world_tests PRIVATE ROMP_PROBE_GAME="$<TARGET_FILE:probe_game>")
