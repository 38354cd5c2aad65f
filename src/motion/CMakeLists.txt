romp_layer(motion USES assets physics)
