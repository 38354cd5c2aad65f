find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
find_library(SODIUM_LIBRARY sodium REQUIRED)

romp_layer(wire USES base PRIVATE ${SODIUM_LIBRARY})
target_include_directories(romp_wire SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
