// Finds the samples in README.md and docs/.
#pragma once

#include "guards/app/commands.hpp"
#include "guards/samples.hpp"

#include <fmt/format.h>

namespace romp::test {

struct Sample {
    std::string place; ///< "docs/cpp.md:6".
    /// What follows its opening fence, or "replay" for a plain block that starts with a time.
    std::string kind;
    std::string text;
};

/// Gives `visit` each line and its place.
inline void each_line_of_the_manual(const auto& visit) {
    std::vector<std::string> pages{"README.md"};
    for (const std::string& name : files_in(checkout / "docs")) {
        if (name.ends_with(".md")) {
            pages.push_back("docs/" + name);
        }
    }
    for (const std::string& page : pages) {
        int number = 0;
        for (const std::string& line : lines_in(bytes_in(checkout / page))) {
            visit(line, fmt::format("{}:{}", page, ++number));
        }
    }
}

/// The fenced blocks, or those of one kind.
inline std::vector<Sample> manual_samples(std::string_view kind = {}) {
    std::vector<Sample> samples;
    bool is_inside = false;
    each_line_of_the_manual([&](const std::string& line, const std::string& place) {
        if (const std::size_t fence = line.find("```");
            fence != std::string::npos && fence == line.find_first_not_of(' ')) {
            is_inside = !is_inside;
            if (is_inside) {
                samples.push_back({place, line.substr(fence + 3)});
            }
        } else if (is_inside) {
            Sample& sample = samples.back();
            if (sample.kind.empty() && sample.text.empty() && line[0] >= '0' && line[0] <= '9') {
                sample.kind = "replay";
            }
            sample.text += line + '\n';
        }
    });
    std::erase_if(samples, [&](const Sample& each) { return !kind.empty() && each.kind != kind; });
    return samples;
}

/// Those between backquotes that are whole: not a bare verb, a pattern, or one of ./run's own.
inline std::vector<Sample> commands_in_sentences() {
    std::vector<Sample> commands;
    each_line_of_the_manual([&](const std::string& line, const std::string& place) {
        for (const auto part : std::views::split(line, '`') | std::views::drop(1)) {
            const std::string text(std::from_range, part);
            if (!text.starts_with("romp ") && !text.starts_with("./run ")) {
                continue;
            }
            const std::vector<std::string> words = words_in(text);
            const bool is_pattern = text.contains('[') || text.contains("…") ||
                                    text.contains(" NAME") ||
                                    (words.size() > 1 && words[1][0] >= 'A' && words[1][0] <= 'Z');
            if ((words.size() > 2 || text.contains("content/")) && !is_pattern &&
                !std::set<std::string>{"test", "lint", "package"}.contains(words[1])) {
                commands.push_back({place, "sh", text});
            }
        }
    });
    return commands;
}

} // namespace romp::test
