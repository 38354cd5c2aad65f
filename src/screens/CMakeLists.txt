find_library(IMPLOT_LIBRARY implot REQUIRED)

romp_layer(screens USES app PRIVATE ${IMPLOT_LIBRARY})
