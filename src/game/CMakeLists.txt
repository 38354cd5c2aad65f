romp_layer(game USES script world motion)
