#include "assets/packs/names.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace romp {
namespace {

/// Whether `word` is one of `list`, which has a space on both sides of each.
bool is_among(const std::string& word, std::string_view list) {
    return list.contains(' ' + word + ' ');
}

/// For a letter of two bytes in UTF-8. Gives 0 for an accent by itself, as macOS writes them.
char32_t folded_letter(char32_t code) {
    constexpr std::string_view latin_from_0xc0 =
        "aaaaaa.ceeeeiiii.nooooo..uuuuy..aaaaaa.ceeeeiiii.nooooo..uuuuy.y"
        "aaaaaaccccccccdd..eeeeeeeeeegggggggghh..iiiiiiiii...jjkk.llllll."
        "...nnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";
    if (code >= 0xc0 && code < 0x180 && latin_from_0xc0[code - 0xc0] != '.') {
        return static_cast<char32_t>(latin_from_0xc0[code - 0xc0]);
    }
    if ((code >= U'À' && code <= U'Þ') || (code >= U'Α' && code <= U'Ω') ||
        (code >= U'А' && code <= U'Я')) {
        code += 0x20;
    } else if (code >= U'Ѐ' && code <= U'Џ') {
        code += 0x50;
    }
    constexpr std::u32string_view marked = U"йёїўάέήίόύώŁĐ";
    constexpr std::u32string_view plain = U"иеіуαεηιουωłđ";
    if (marked.contains(code)) {
        return plain[marked.find(code)];
    }
    return code >= 0x300 && code < 0x370 ? 0 : code;
}

} // namespace

std::string folded(std::string_view name) {
    const bool is_ascii = std::ranges::none_of(name, [](char byte) { return (byte & 0x80) != 0; });
    if (is_ascii) {
        return lower_case(name);
    }
    const std::string text = lower_case(clean_text(name));
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text[at] & 0xe0) != 0xc0) {
            plain += text[at];
            continue;
        }
        const char32_t code = folded_letter((text[at] & 0x1f) << 6 | (text[at + 1] & 0x3f));
        ++at;
        if (code >= 0x80) {
            plain += {static_cast<char>(0xc0 | code >> 6), static_cast<char>(0x80 | (code & 0x3f))};
        } else if (code != 0) {
            plain += static_cast<char>(code);
        }
    }
    return plain;
}

std::vector<std::string> words_in_name(std::string_view name) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::vector<std::string> words;
    bool in_word = false;
    char previous = 0;
    for (const char letter : name) {
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        const bool is_letter = is_capital || is_small(letter) || (letter & 0x80) != 0;
        if (is_letter && (!in_word || (is_capital && is_small(previous)))) {
            words.emplace_back();
        }
        if (is_letter) {
            words.back() += lower_case({&letter, 1});
        }
        in_word = is_letter;
        previous = letter;
    }
    return words;
}

std::string meaning_of_folder(std::string_view name) {
    constexpr std::string_view formats = " fbx glb gltf obj ";
    constexpr std::string_view layout = " addons assets binary embedded exports files format godot "
                                        "meshes models source sourcefiles unity unreal ";
    std::string rest;
    std::string word;
    bool has_format = false;
    bool has_layout = false;
    for (const char letter : std::string(name) + ' ') {
        if (!std::string_view(" -_()").contains(letter)) {
            word += letter;
            continue;
        }
        if (is_among(lower_case(word), formats)) {
            has_format = true;
        } else if (is_among(lower_case(word), layout)) {
            has_layout = true;
        } else if (!word.empty()) {
            rest += (rest.empty() ? "" : " ") + word;
        }
        word.clear();
    }
    return has_format || (has_layout && rest.empty()) ? rest : std::string(name);
}

std::string category_in_name(std::string_view name) {
    using Pair = std::pair<std::string_view, std::string_view>;
    constexpr auto short_forms = std::to_array<Pair>({{"bld", "Buildings"},
                                                      {"chr", "Characters"},
                                                      {"env", "Environment"},
                                                      {"fx", "Effects"},
                                                      {"gen", "Generic"},
                                                      {"prop", "Props"},
                                                      {"veh", "Vehicles"},
                                                      {"wep", "Weapons"}});
    for (std::string word : words_in_name(name)) {
        // These say only that it is a static or a skinned mesh.
        if (word.size() == 1 || is_among(word, " sk skm sm ")) {
            continue;
        }
        if (const auto* known = std::ranges::find(short_forms, word, &Pair::first);
            known != short_forms.end()) {
            return std::string(known->second);
        }
        if (word[0] >= 'a' && word[0] <= 'z') {
            word[0] = static_cast<char>(word[0] - 'a' + 'A');
        }
        return word;
    }
    return {};
}

bool names_licence(std::string_view file) {
    const std::string name = lower_case(file);
    constexpr std::string_view documents = " htm html md pdf rtf txt ";
    // Not "license_plate.fbx", nor its texture.
    return (name.starts_with("license") || name.starts_with("licence")) &&
           (!name.contains('.') || is_among(name.substr(name.rfind('.') + 1), documents));
}

bool names_colours(std::string_view picture) {
    constexpr std::string_view others =
        " ao arm bump disp displacement emission emissive gloss glossiness height icon mask "
        "metallic metalness nor normal normals nrm occlusion opacity orm preview rough roughness "
        "sample screenshot spec specular thumbnail ";
    return std::ranges::none_of(words_in_name(picture),
                                [&](const std::string& word) { return is_among(word, others); });
}

} // namespace romp
