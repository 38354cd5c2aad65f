find_library(IMPLOT_LIBRARY implot REQUIRED)

romp_layer(screens READS_WORLD USES app PRIVATE ${IMPLOT_LIBRARY})
romp_embed(romp_screens round_screens ${PROJECT_SOURCE_DIR}/content/screens.lua)
