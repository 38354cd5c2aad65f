romp_layer(app USES exchange exchange render audio input ui)
