find_package(SDL3 REQUIRED)
find_package(imgui REQUIRED)
find_package(Freetype REQUIRED)
find_library(RAQM_LIBRARY raqm REQUIRED)
find_file(UI_FONT Ubuntu-B.ttf PATH_SUFFIXES fonts REQUIRED)
find_file(PANEL_FONT Ubuntu-R.ttf PATH_SUFFIXES fonts REQUIRED)
find_file(CODE_FONT SourceCodePro-Medium.ttf PATH_SUFFIXES fonts REQUIRED)
find_file(WIDE_FONT DejaVuSans.ttf PATH_SUFFIXES fonts REQUIRED)
find_file(EMOJI_FONT NotoColorEmoji.ttf PATH_SUFFIXES fonts REQUIRED)

# SDL3 goes before ImGui, for the reason given in render/CMakeLists.txt.
romp_layer(ui USES assets input PUBLIC SDL3::SDL3 imgui::imgui
    PRIVATE Freetype::Freetype ${RAQM_LIBRARY})
romp_embed(romp_ui bold_font ${UI_FONT})
romp_embed(romp_ui plain_font ${PANEL_FONT})
romp_embed(romp_ui mono_font ${CODE_FONT})
romp_embed(romp_ui wide_font ${WIDE_FONT})
romp_embed(romp_ui emoji_font ${EMOJI_FONT})
