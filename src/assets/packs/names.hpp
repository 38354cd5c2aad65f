// What the names that artists give to files and folders say about them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace romp {

/// In small letters. Split at anything that isn't a letter, and where a capital follows a small
/// letter. Letters outside ASCII stay as they are.
std::vector<std::string> words_in_name(std::string_view name);

/// What is left of a name to match by, once it has been between Windows, macOS and Linux: small
/// letters with no accents. That covers Latin, Greek and Cyrillic, in UTF-8 or Windows-1252.
std::string folded(std::string_view name);

/// A folder's name without what tells only of format or layout. That leaves "Trees" of
/// "Trees FBX", and nothing of "Assets", "glTF-Binary" or "OBJ format".
std::string meaning_of_folder(std::string_view name);

/// "Buildings" for "SM_Bld_House_01", and "Chair" for "chair_A". Empty if it has no words.
std::string category_in_name(std::string_view name);

/// Whether a file has a pack's terms, and so marks the folder that is the pack.
bool names_licence(std::string_view file);

/// Whether a picture may be a model's colours, and isn't another kind of map or a preview.
bool names_colours(std::string_view picture);

} // namespace romp
