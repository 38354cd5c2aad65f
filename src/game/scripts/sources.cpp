#include "game/scripts/sources.hpp"

#include "game/native/native_code.hpp"
#include "script/syntax/outline.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t most_errors = 20;

/// Every block has a source, so each goes into a snapshot in one piece.
struct SavedSource {
    ScriptSource::Version good;
    ScriptSource::Version before;
    LuaHeap::Payer payer = 0;
    bool stopped = false;
    bool has_lists = false;
};
static_assert(std::has_unique_object_representations_v<SavedSource>);

/// A chunk that is compiled once and gives a function for each run, with every line where it was.
/// That function hands its top-level variables to `__keep`, for a reload to find.
std::string as_maker(std::string text, const syntax::Outline& outline, ScriptKey::Owner owner) {
    if (text.starts_with('#')) {
        std::ranges::fill_n(text.begin(), std::min(text.find('\n'), text.size()), ' ');
    }
    if (outline.definition && owner == ScriptKey::Owner::block) {
        const auto [begin, end] = *outline.definition;
        std::replace_if(&text[begin], &text[end], [](char c) { return c != '\n'; }, ' ');
        text[begin] = ';';
    }
    std::string maker = "local _ENV, __keep = ... return function(...) ";
    std::size_t copied = 0;
    for (const auto& [name, is_local, end, fingerprint] : outline.variables) {
        if (owner != ScriptKey::Owner::module) {
            maker.append(text, copied, end - copied);
            copied = end;
            maker += fmt::format(";__keep('{}', {:#x}", name, fingerprint);
            maker += is_local ? fmt::format(", function() return {0} end, "
                                            "function(__value) {0} = __value end);",
                                            name)
                              : ");";
        }
    }
    return maker.append(text, copied) + "\nend";
}

} // namespace

ScriptKey console_key() {
    // No file can have this name.
    return {.name = "/console"};
}

void Sources::follow(const Library& library, const ScriptSet& level) {
    std::vector<ScriptKey> keys = library.keys(level);
    keys.insert(std::ranges::lower_bound(keys, console_key()), console_key());
    std::vector<std::string> changed_modules;
    const auto note_change = [&](const ScriptKey& key) {
        if (key.owner == ScriptKey::Owner::module) {
            changed_modules.push_back(key.name);
        }
    };
    for (const ScriptKey& key : sources_.ids()) {
        if (!std::ranges::binary_search(keys, key)) {
            vm_.release(sources_.at(key).good.maker);
            vm_.release(sources_.at(key).before.maker);
            sources_.erase(key);
            note_change(key);
        }
    }
    // Modules come first.
    for (const ScriptKey& key : keys) {
        const std::string* found = library.text_of(key, level);
        const std::string_view text = found != nullptr ? *found : std::string_view();
        ScriptSource* source = sources_.find(key);
        if (source == nullptr) {
            const auto payer = static_cast<LuaHeap::Payer>(last_payer_++ % LuaHeap::last_payer + 1);
            source = &sources_.set(key, {.payer = payer});
        } else if (source->text == text &&
                   std::ranges::find_first_of(source->required, changed_modules) ==
                       source->required.end()) {
            continue;
        }
        source->text = text;
        source->errors.clear();
        const std::uint32_t number = source->good.number;
        const Error* fault =
            key.owner == ScriptKey::Owner::block ? library.fault(key.name) : nullptr;
        if (fault != nullptr) {
            blame(key, *fault);
        } else if (key == native_key() && library.native() != nullptr) {
            push_native_maker(vm_.stack(), library.native());
            source->good = {++last_version_, Vm::keep(vm_.stack())};
        } else {
            compile(key, *source);
        }
        if (source->good.number != number) {
            note_change(key);
        }
    }
    SnapshotWriter texts;
    for (const auto& [key, source] : sources_) {
        texts.write(key);
        texts.write(source.text);
    }
    texts_ = std::move(texts).bytes();
    texts_hash_ = hash_of(texts_);
}

void Sources::compile(const ScriptKey& key, ScriptSource& source) {
    const Result<syntax::Outline> outline = syntax::outline(source.text);
    if (!outline) {
        return blame(key, outline.error());
    }
    LuaRef maker = LuaRef::none;
    // A block that only says what it is costs its things nothing.
    if (outline->does_more || key.owner == ScriptKey::Owner::module) {
        const std::string text = as_maker(source.text, *outline, key.owner);
        if (const Result<> compiled = vm_.compile(vm_.stack(), text, key.title()); !compiled) {
            return blame(key, compiled.error());
        }
        maker = Vm::keep(vm_.stack());
    }
    if (LuaHeap::bytes_in_use() > 2 * LuaHeap::limit) {
        vm_.release(maker);
        vm_.collect_garbage();
        return blame(key, {"There is no memory left for another script."});
    }
    vm_.release(source.before.maker);
    source.before = std::exchange(source.good, {++last_version_, maker});
    source.stopped = false;
}

void Sources::fall_back(const ScriptKey& key) {
    ScriptSource& source = sources_.at(key);
    vm_.release(source.good.maker);
    source.good = std::exchange(source.before, {});
}

void Sources::blame(const ScriptKey& key, Error error) {
    if (error.source.empty()) {
        error.source = key == native_key() ? "C++" : key.title();
    }
    std::vector<Error>& errors = sources_.at(key).errors;
    const auto is_same_place = [&](const Error& old) {
        return old.source == error.source && old.place.line == error.place.line &&
               old.sentence == error.sentence;
    };
    // The error that stops a script is always told.
    const bool has_room = errors.size() < most_errors || sources_.at(key).stopped;
    if (has_room && std::ranges::none_of(errors, is_same_place)) {
        errors.push_back(error);
        news_.push_back(std::move(error));
    }
}

void Sources::save(SnapshotWriter& out) const {
    if (out.is_for_hashing()) {
        return;
    }
    out.write(texts_hash_);
    out.write(texts_);
    for (const auto& [key, source] : sources_) {
        const SavedSource saved{source.good, source.before, source.payer, source.stopped,
                                !source.required.empty() || !source.errors.empty()};
        out.write_bytes(&saved, sizeof saved);
        if (saved.has_lists) {
            out.write(source.required);
            out.write(source.errors);
        }
    }
    out.write(last_version_);
    out.write(last_payer_);
}

void Sources::load(SnapshotReader& in) {
    if (const auto hash = in.read<std::uint64_t>(); std::exchange(texts_hash_, hash) == hash) {
        in = SnapshotReader(in.rest().subspan(sizeof(std::uint32_t) + texts_.size()));
    } else {
        in.read(texts_);
        sources_ = {};
        for (SnapshotReader texts(texts_); !texts.rest().empty();) {
            const auto key = texts.read<ScriptKey>();
            sources_.set(key, {.text = texts.read<std::string>()});
        }
    }
    for (auto& [key, source] : sources_) {
        SavedSource saved;
        in.read_bytes(&saved, sizeof saved);
        source = {std::move(source.text), saved.good, saved.before, saved.payer, saved.stopped};
        if (saved.has_lists) {
            in.read(source.required);
            in.read(source.errors);
        }
    }
    in.read(last_version_);
    in.read(last_payer_);
    news_.clear();
}

} // namespace romp
