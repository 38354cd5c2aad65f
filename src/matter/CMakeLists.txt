romp_layer(matter USES world)
