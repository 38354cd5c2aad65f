find_library(LUA_LIBRARY lua REQUIRED)

romp_layer(script USES world PUBLIC ${LUA_LIBRARY})
