find_package(nlohmann_json REQUIRED)

# libzip comes by way of assets, which must have the say in where it is linked.
romp_layer(ship USES exchange PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(romp_ship PRIVATE ROMP_VERSION="${PROJECT_VERSION}")
romp_embed_tree(romp_ship template_files ${PROJECT_SOURCE_DIR}/content/templates)
romp_embed_tree(romp_ship example_files ${PROJECT_SOURCE_DIR}/content/games)
romp_embed(romp_ship own_licence ${PROJECT_SOURCE_DIR}/LICENSE)
