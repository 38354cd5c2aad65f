find_library(LUA_LIBRARY lua REQUIRED)

romp_layer(script USES world PUBLIC ${LUA_LIBRARY})
romp_embed(romp_script prelude ${CMAKE_CURRENT_SOURCE_DIR}/vm/prelude.lua)
