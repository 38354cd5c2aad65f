find_package(meshoptimizer REQUIRED)

romp_layer(cook READS_WORLD USES ship audio ui PRIVATE meshoptimizer::meshoptimizer)
# It compiles the runtime for each game, so it carries the sources.
romp_embed_tree(romp_cook console_files ${PROJECT_SOURCE_DIR}/console)
romp_embed_tree(romp_cook public_headers ${PROJECT_SOURCE_DIR}/include)
# For <console/format/…>, which says how cooked levels are laid out.
target_include_directories(romp_cook PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
