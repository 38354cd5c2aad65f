romp_layer(game USES world motion)
