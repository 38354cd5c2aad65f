romp_layer(app USES game exchange render audio input ui)
