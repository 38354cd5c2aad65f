romp_layer(app USES game render audio input ui)
