romp_layer(bench USES screens)
