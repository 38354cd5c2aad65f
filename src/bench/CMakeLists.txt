romp_layer(bench READS_WORLD USES screens)
