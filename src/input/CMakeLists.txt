find_package(SDL3 REQUIRED)

romp_layer(input USES base PUBLIC SDL3::SDL3)
