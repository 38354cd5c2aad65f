find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

romp_layer(base PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog ${XXHASH_LIBRARY} dl rt)

option(ROMP_TRACY "Send zones to the Tracy profiler" OFF)
if(ROMP_TRACY)
    find_package(Tracy REQUIRED)
    set_source_files_properties(profiling/zone.cpp PROPERTIES
        COMPILE_DEFINITIONS TRACY_ENABLE
        INCLUDE_DIRECTORIES $<TARGET_PROPERTY:Tracy::TracyClient,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(romp_base INTERFACE $<LINK_ONLY:Tracy::TracyClient>)
endif()
