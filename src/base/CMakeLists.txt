find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

romp_layer(base PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog ${XXHASH_LIBRARY} dl rt)
