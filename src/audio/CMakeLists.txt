find_package(OpenAL CONFIG REQUIRED)
find_package(ALSA REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)

romp_layer(audio USES assets PRIVATE OpenAL::OpenAL ALSA::ALSA ${SNDFILE_LIBRARY})
target_compile_definitions(romp_audio PRIVATE AL_ALEXT_PROTOTYPES)
