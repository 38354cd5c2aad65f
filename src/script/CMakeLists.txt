find_library(LUA_LIBRARY lua REQUIRED)

romp_layer(script USES world PUBLIC ${LUA_LIBRARY})
romp_embed_texts(romp_script prelude_files ${CMAKE_CURRENT_SOURCE_DIR}/vm/prelude/*.lua)
