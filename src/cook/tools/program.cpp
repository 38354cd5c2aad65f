#include "cook/tools/program.hpp"

#include "base/files.hpp"
#include "cook/tools/mistakes.hpp"
#include "cook/tools/runtime_sources.hpp"
#include "cook/tools/workbench.hpp"
#include "ship/dependencies.hpp"
#include "ship/folders.hpp"

#include <console/format/disc.hpp>

#include <cstring>

namespace romp::cook {
namespace {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

constexpr std::string_view shared_flags =
    "-std=c++20 -DROMP_CONSOLE -fno-exceptions -fno-rtti -fno-strict-aliasing -fwrapv "
    "-fsigned-char -fno-threadsafe-statics -fno-stack-protector -fdiagnostics-color=never -w";
constexpr std::string_view console_flags =
    "-O2 -march=r3000 -mabi=32 -mfp32 -msoft-float -mno-abicalls -fno-pic -G0 -ffreestanding "
    "-fbuiltin -mno-check-zero-division -fno-asynchronous-unwind-tables -ffunction-sections "
    "-fdata-sections";
constexpr std::string_view console_link_flags =
    "-nostdlib -static -no-pie -Wl,--build-id=none,--gc-sections,-z,max-page-size=16";
constexpr std::string_view host_flags = "-O1 -fPIC -fvisibility=hidden";
constexpr std::string_view host_link_flags = "-shared -Wl,-z,defs,-Bsymbolic,--as-needed";

void add_flags(Words& words, std::string_view flags) {
    for (const auto flag : std::views::split(flags, ' ')) {
        words.emplace_back(std::string_view(flag));
    }
}

std::uint64_t hash_of_text(std::string_view text, std::uint64_t seed) {
    return hash_of(std::as_bytes(std::span(text)), seed);
}

fs::path compiler_for(Machine machine) {
    const Dependency tool =
        machine == Machine::console ? survey_console_tools().tools[0] : survey_cpp_tools().tools[2];
    if (!tool.found) {
        throw Failure({fmt::format("There is no {} here. Install {}.", tool.name, tool.package)});
    }
    return *tool.found;
}

class Builder {
public:
    Builder(Machine machine, const Larder& larder, const Oversight& oversight, std::size_t units)
        : is_console_(machine == Machine::console), compiler_(compiler_for(machine)),
          bench_(larder, oversight, static_cast<int>(units) + (is_console_ ? 2 : 1)),
          command_{compiler_.string()} {
        add_flags(command_, shared_flags);
        add_flags(command_, is_console_ ? console_flags : host_flags);
        std::error_code ignored;
        stamp_ = fs::last_write_time(compiler_, ignored).time_since_epoch().count();
        for (const std::string& word : command_) {
            stamp_ = hash_of_text(word, stamp_);
        }
    }

    void add_text(const std::string& name, const std::string& text) {
        const fs::path source = bench_.folder() / name;
        add_step(hash_with_includes(text, stamp_),
                 {"-I" + (bench_.folder() / "console").string(), source.string()})
            .source = {source, text};
    }

    /// Any of a game's files may include any other, so a change to one builds them all again.
    void add_code(const ProgramSources& sources) {
        folder_ = sources.folder;
        const fs::path whole = tidy_path(folder_);
        std::uint64_t stamp = stamp_;
        const auto heed = [&](const fs::path& file) {
            stamp = hash_with_includes(read_file(file, 16 * megabyte).value_or(""),
                                       hash_of_text(file.string(), stamp));
        };
        for (const char* within : {"src", "include"}) {
            for (const std::string& name :
                 sources.code.empty() ? Words() : files_in(whole / within)) {
                heed(whole / within / name);
            }
        }
        for (const fs::path& file : sources.code) {
            heed(tidy_path(file));
            games_objects_.push_back(
                add_step(stamp, {"-g1", "-I" + (whole / "include").string(),
                                 "-I" + (whole / "src").string(), tidy_path(file).string()})
                    .made);
        }
    }

    /// `script` is the linker's, which only the console has.
    fs::path link(const std::string& script) {
        bench_.run(steps_,
                   [this](const std::string& said) { return explain_compiler(said, folder_); });
        Words words{compiler_.string()};
        add_flags(words, is_console_ ? console_link_flags : host_link_flags);
        if (is_console_) {
            words.push_back("-T" + (bench_.folder() / "console" / script).string());
        }
        std::uint64_t hash = hash_with_includes(
            fmt::format("#include <{}> {} {}", script, console_link_flags, host_link_flags),
            stamp_);
        for (const Workbench::Step& step : steps_) {
            words.push_back(step.made.string());
            hash = hash_of_text(step.made.filename().string(), hash);
        }
        words.emplace_back("-o");
        const fs::path file = bench_.kept(hash, is_console_ ? ".elf" : ".so");
        bench_.run(std::array{Workbench::Step{file, words}}, [this](const std::string& said) {
            return explain_linker(said, folder_, tool("objdump"), games_objects_);
        });
        return file;
    }

    std::string image_of(const fs::path& linked) {
        const fs::path file = fs::path(linked).replace_extension(".image");
        const Words words{tool("objcopy").string(), "-Obinary", linked.string()};
        bench_.run(std::array{Workbench::Step{file, words}}, [&](const std::string& said) {
            return Error{
                "The program can't be laid out for the console.", linked.string(), {}, said};
        });
        return or_throw(read_file(file, 64 * megabyte));
    }

private:
    fs::path tool(std::string_view name) const {
        return compiler_.parent_path() / fmt::format("mipsel-linux-gnu-{}", name);
    }

    Workbench::Step& add_step(std::uint64_t hash, const Words& own) {
        Words words = command_;
        words.append_range(own);
        words.append_range(Words{"-I" + (bench_.folder() / "include").string(), "-c", "-o"});
        return steps_.emplace_back(bench_.kept(hash, ".o"), std::move(words));
    }

    bool is_console_;
    fs::path compiler_;
    Workbench bench_;
    Words command_;
    std::uint64_t stamp_ = 0;
    fs::path folder_;
    std::vector<Workbench::Step> steps_;
    std::vector<fs::path> games_objects_;
};

} // namespace

Result<Program> build_program(Machine machine, const ProgramSources& sources, const Larder& larder,
                              const Oversight& oversight) {
    return attempt([&] {
        const std::vector<RuntimeUnit> units = runtime_units(machine);
        Builder builder(machine, larder, oversight, units.size() + sources.code.size() + 1);
        // The game's come first, so that a mistake there is found soonest.
        builder.add_code(sources);
        builder.add_text("scripts.cpp", sources.lua);
        for (const auto& [index, unit] : std::views::enumerate(units)) {
            builder.add_text(fmt::format("runtime-{}.cpp", index), unit.text);
        }
        Program program{builder.link("machine/psx/program.ld")};
        if (machine == Machine::console) {
            using namespace console::format;
            const std::string image = builder.image_of(program.file);
            program.image = {std::from_range, std::as_bytes(std::span(image))};
            ProgramHead head;
            std::memcpy(&head, program.image.data(), sizeof head);
            program.memory = main_memory + head.end + 2 * frame_memory - stack_bottom;
        }
        return program;
    });
}

Result<fs::path> build_boot_rom(const Larder& larder, const Oversight& oversight) {
    return attempt([&] {
        constexpr std::size_t rom_size = std::size_t{512} * 1024;
        Builder builder(Machine::console, larder, oversight, 1);
        builder.add_text("rom.cpp", "#include \"boot/boot.cpp\"\n");
        std::string rom = builder.image_of(builder.link("boot/boot.ld"));
        rom.resize(rom_size);
        const fs::path folder = tidy_path(larder.folder()) / "emulators/firmware";
        std::error_code ignored;
        fs::create_directories(folder, ignored);
        for (const char* name : {"scph5500.bin", "scph5501.bin", "scph5502.bin"}) {
            if (read_file(folder / name, rom_size) != rom) {
                or_throw(write_file(folder / name, rom));
            }
        }
        return folder;
    });
}

} // namespace romp::cook
