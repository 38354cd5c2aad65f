find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(GIF_LIBRARY gif REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(PNG REQUIRED)
find_package(libjpeg-turbo REQUIRED)

romp_layer(assets USES base
    PRIVATE assimp::assimp nlohmann_json::nlohmann_json ${GIF_LIBRARY} ${ZIP_LIBRARY}
    PNG::PNG libjpeg-turbo::turbojpeg)
