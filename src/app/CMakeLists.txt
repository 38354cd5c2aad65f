find_package(nlohmann_json REQUIRED)

romp_layer(app READS_WORLD USES net ship render audio input ui cook PRIVATE nlohmann_json::nlohmann_json)
romp_embed(romp_app icon_file ${PROJECT_SOURCE_DIR}/content/icon.png)
