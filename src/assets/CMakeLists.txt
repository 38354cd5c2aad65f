find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(GIF_LIBRARY gif REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(PNG REQUIRED)
find_package(libjpeg-turbo REQUIRED)

# Assimp has a zip_open, zip_close and zip_strerror of its own, so libzip must be linked first.
romp_layer(assets USES base
    PRIVATE ${ZIP_LIBRARY} assimp::assimp nlohmann_json::nlohmann_json ${GIF_LIBRARY}
    PNG::PNG libjpeg-turbo::turbojpeg)
