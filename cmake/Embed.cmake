# romp_embed(TARGET NAME FILE)
# Compiles FILE into TARGET, so that the program needs nothing beside it. To read it, declare
#     namespace romp::embedded { extern const std::span<const unsigned char> NAME; }
# The bytes are aligned to 16.
function(romp_embed target name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT [[
#include <span>
namespace romp::embedded {
alignas(16) static constexpr unsigned char bytes[] = {
#embed "${file}"
};
extern const std::span<const unsigned char> ${name};
constinit const std::span<const unsigned char> ${name}{bytes};
}
]])
    set_source_files_properties(${source} PROPERTIES
        OBJECT_DEPENDS ${file}
        COMPILE_OPTIONS -w
        SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${target} PRIVATE ${source})
endfunction()

# romp_embed_texts(TARGET NAME PATTERN)
# The same for every text file that matches, each with its name less the extension:
#     std::span<const std::pair<std::string_view, std::string_view>> NAME();
function(romp_embed_texts target name pattern)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    set(texts "")
    set(entries "")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM stem)
        string(MAKE_C_IDENTIFIER "text_${stem}" text)
        string(APPEND texts "static const unsigned char ${text}[] = {\n#embed \"${file}\"\n};\n")
        string(APPEND entries "{\"${stem}\", {(const char*)${text}, sizeof ${text}}},\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT [[
#include <span>
#include <string_view>
#include <utility>
namespace romp::embedded {
${texts}
using Entry = std::pair<std::string_view, std::string_view>;
std::span<const Entry> ${name}() {
    static const Entry entries[] = {${entries}};
    return entries;
}
}
]])
    set_source_files_properties(${source} PROPERTIES
        OBJECT_DEPENDS "${files}"
        COMPILE_OPTIONS -w
        SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${target} PRIVATE ${source})
endfunction()

# romp_embed_tree(TARGET NAME FOLDER)
# The same for every file in FOLDER and below, each with its path from there.
function(romp_embed_tree target name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
    list(FILTER files EXCLUDE REGEX "(^|/)\\.")
    set(texts "")
    set(entries "")
    set(index 0)
    foreach(file IN LISTS files)
        math(EXPR index "${index} + 1")
        # The last byte is there so that an empty file is still an array.
        string(APPEND texts "static const unsigned char file_${index}[] = {\n"
            "#embed \"${folder}/${file}\" suffix(,)\n0};\n")
        string(APPEND entries
            "{\"${file}\", {(const char*)file_${index}, sizeof file_${index} - 1}},\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT [[
#include <span>
#include <string_view>
#include <utility>
namespace romp::embedded {
${texts}
using Entry = std::pair<std::string_view, std::string_view>;
std::span<const Entry> ${name}() {
    static const Entry entries[] = {${entries} {}};
    return {entries, ${index}};
}
}
]])
    list(TRANSFORM files PREPEND ${folder}/)
    set_source_files_properties(${source} PROPERTIES
        OBJECT_DEPENDS "${files}"
        COMPILE_OPTIONS -w
        SKIP_PRECOMPILE_HEADERS ON)
    target_sources(${target} PRIVATE ${source})
endfunction()
