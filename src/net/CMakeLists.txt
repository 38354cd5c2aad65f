find_library(ZSTD_LIBRARY zstd REQUIRED)

romp_layer(net READS_WORLD USES game wire PRIVATE ${ZSTD_LIBRARY})
