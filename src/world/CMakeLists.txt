find_package(nlohmann_json REQUIRED)

romp_layer(world USES assets physics terrain nav PRIVATE nlohmann_json::nlohmann_json)
romp_embed_texts(romp_world mood_files ${PROJECT_SOURCE_DIR}/content/moods/*.json)
