romp_layer(nav USES base)
