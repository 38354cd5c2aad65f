find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)

romp_layer(exchange USES game PRIVATE nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp)
