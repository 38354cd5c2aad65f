find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

romp_layer(wire USES base PRIVATE ${SODIUM_LIBRARY})
target_include_directories(romp_wire SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})

# GCC warns that ThreadSanitizer can't follow the fences that Asio puts round each handler.
if(ROMP_SANITIZE STREQUAL "thread")
    target_compile_options(romp_wire PRIVATE -Wno-tsan)
endif()
