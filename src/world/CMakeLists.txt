find_package(nlohmann_json REQUIRED)

romp_layer(world USES assets physics terrain nav PRIVATE nlohmann_json::nlohmann_json)
