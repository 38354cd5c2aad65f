romp_layer(game READS_WORLD USES script world motion matter fluid minds)
romp_embed_texts(romp_game block_files ${PROJECT_SOURCE_DIR}/content/blocks/*.lua)
romp_embed(romp_game effects_file ${PROJECT_SOURCE_DIR}/content/effects.lua)
target_include_directories(romp_game PUBLIC ${PROJECT_SOURCE_DIR}/include)
