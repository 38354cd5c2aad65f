#include "cook/tools/mistakes.hpp"

#include "base/os_programs.hpp"
#include "base/text.hpp"
#include "ship/code_build.hpp"
#include "ship/folders.hpp"

#include <charconv>

namespace romp::cook {
namespace {

/// What lies between `before` and the next of the letters `after`. Empty if there is no `before`.
std::string_view text_after(std::string_view text, std::string_view before,
                            std::string_view after) {
    const std::size_t at = text.find(before);
    text = at == std::string_view::npos ? "" : text.substr(at + before.size());
    return text.substr(0, text.find_first_of(after));
}

/// The compiler's own names for its floating-point routines, such as __muldf3 and __fixsfsi.
bool is_floating_point(std::string_view symbol) {
    return symbol.starts_with("__") && (symbol.contains("sf") || symbol.contains("df"));
}

std::string why_missing(std::string_view symbol) {
    if (is_floating_point(symbol)) {
        return "The console has no floating point. Use romp::Number in place of float and double.";
    }
    if (symbol.starts_with("operator new") || symbol.starts_with("operator delete") ||
        symbol == "malloc" || symbol == "free") {
        return "The console has no heap. Use std::array, romp::State or romp::Component.";
    }
    return fmt::format("Nothing defines {}, and the console has no C or C++ library.",
                       in_quotes(symbol));
}

/// In a listing, each instruction comes after its line and then those that it was inlined by.
void find_call(std::string_view listing, std::string_view symbol,
               const std::filesystem::path& folder, Error& error) {
    const std::string whole = tidy_path(folder).string() + '/';
    std::string_view place;
    bool is_settled = false;
    for (const auto each : std::views::split(listing, '\n')) {
        const std::string_view line(each);
        if (line.contains(whole) && line.contains(':') && !is_settled) {
            place = text_after(line, whole, "\n");
            is_settled = true;
        } else if (line.contains("R_MIPS_") && line.ends_with(symbol) && !place.empty()) {
            const std::string_view number = text_after(place, ":", " ");
            error.source = (folder / place.substr(0, place.find(':'))).string();
            std::from_chars(number.begin(), number.end(), error.place.line);
            return;
        }
        is_settled = is_settled && !line.starts_with(' ');
    }
}

} // namespace

Error explain_compiler(const std::string& output, const std::filesystem::path& folder) {
    Error error = first_mistake_in(output, folder);
    if (error.sentence.contains("use of deleted function") &&
        error.sentence.contains("void romp::")) {
        std::string_view name = text_after(error.sentence, "void romp::", "(");
        name.remove_prefix(name.starts_with("v1::") ? 4 : 0);
        error.sentence = fmt::format(
            "The console doesn't have romp::{}. Leave it out with #ifndef ROMP_CONSOLE.", name);
    }
    return error;
}

Error explain_linker(const std::string& output, const std::filesystem::path& folder,
                     const std::filesystem::path& objdump,
                     std::span<const std::filesystem::path> objects) {
    const std::string_view symbol = text_after(output, "undefined reference to `", "'");
    if (symbol.empty()) {
        return first_mistake_in(output, folder);
    }
    Error error{why_missing(symbol), folder.string(), {}, cut_text(output, 6000)};
    for (const std::filesystem::path& object : objects) {
        const auto lister = os::Process::start(std::to_array<std::string>(
            {objdump.string(), "-dlrC", "--inlines", "--no-show-raw-insn", object.string()}));
        if (error.place.line == 0 && lister && (*lister)->wait() == 0) {
            find_call((*lister)->output(), symbol, folder, error);
        }
    }
    return error;
}

} // namespace romp::cook
