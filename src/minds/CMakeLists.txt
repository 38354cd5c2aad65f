romp_layer(minds USES base)
