romp_layer(game USES script world motion matter minds)
romp_embed_texts(romp_game block_files ${PROJECT_SOURCE_DIR}/content/blocks/*.lua)
