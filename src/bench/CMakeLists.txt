romp_layer(bench READS_WORLD USES screens)
romp_embed_tree(romp_bench godot_project ${CMAKE_CURRENT_SOURCE_DIR}/godot/project)
