// Small jobs on UTF-8 text.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace romp {

/// Turns a text file's bytes into UTF-8 with "\n" line endings and no byte order mark. UTF-16 is
/// recognised, and what is neither that nor UTF-8 is taken as Windows-1252.
std::string clean_text(std::string_view bytes);

/// At most `longest` bytes of it, as UTF-8 and with no letter cut in half.
std::string cut_text(std::string_view text, std::size_t longest);

/// "a, b, c".
std::string listed(std::span<const std::string_view> names);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// A user's text in quotes for a message: shortened, and with control characters made harmless.
std::string in_quotes(std::string_view text, std::size_t longest = 80);

/// `text` as a JSON string, quotes included.
std::string to_json(std::string_view text);

} // namespace romp
