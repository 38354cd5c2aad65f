romp_layer(terrain USES assets physics)
