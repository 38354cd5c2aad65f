#include "game/native/native_code.hpp"

#include "base/os_foreign_code.hpp"
#include "base/os_programs.hpp"
#include "game/native/visit.hpp"

namespace romp {

Result<command::LoadFile> load_native_code(const std::filesystem::path& module) {
    struct Loading {
        const std::filesystem::path& file;
        Result<void*> entry;
    } loading{module};
    // The constructors of its globals run now.
    const os::Crash crash = os::run_foreign(
        [](void* data) {
            auto& [file, entry] = *static_cast<Loading*>(data);
            entry = os::load_symbol(file, abi::entry_name);
        },
        &loading);
    if (crash != os::Crash::none) {
        return fail({fmt::format("The game's C++ crashed as it loaded. {} Nothing of Romp's can be "
                                 "used before romp::start.",
                                 os::cause_of(crash)),
                     module.string()});
    }
    return loading.entry.transform([](void* entry) {
        return command::LoadFile{native_key(), {}, reinterpret_cast<NativeEntry>(entry)};
    });
}

void push_native_maker(lua_State* lua, NativeEntry entry) {
    const auto start = [](const abi::Callback& self, const abi::Cell* /*arguments*/, int /*count*/,
                          abi::Cell& /*result*/) {
        reinterpret_cast<abi::Entry>(self.code)(native::host());
    };
    const auto make = [](lua_State* thread) {
        lua_pushvalue(thread, lua_upvalueindex(1));
        return 1;
    };
    native::push_callback(lua, {.invoke = start, .code = entry});
    lua_pushcclosure(lua, make, 1);
}

} // namespace romp
