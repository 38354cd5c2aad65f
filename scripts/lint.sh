#!/usr/bin/env bash
# ./run lint [--fix] [FILE or FOLDER...]
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

format_options=(--dry-run --Werror)
stylua_options=(--check)
places=()
for argument in "$@"; do
    if [[ $argument == --fix ]]; then
        format_options=(-i)
        stylua_options=()
    elif [[ -e $argument ]]; then
        places+=("$(readlink -f "$argument")")
    else
        say "Usage: ./run lint [--fix] [FILE or FOLDER...]"
        exit 2
    fi
done
((${#places[@]} > 0)) || places=("$root/src" "$root/tests")

failed=()

say "clang-format"
find "${places[@]}" -name '*.[ch]pp' -print0 |
    xargs -0 --no-run-if-empty "$tools/clang-format" "${format_options[@]}" ||
    failed+=("clang-format (./run lint --fix mends it)")

say "shellcheck"
(cd "$root" && "$tools/shellcheck" --external-sources run .ci/run scripts/*.sh tests/setup/*.sh) ||
    failed+=(shellcheck)

say "stylua"
(cd "$root" && "$tools/stylua" "${stylua_options[@]}" content docs src tests) ||
    failed+=("stylua (./run lint --fix mends it)")

say "lua-language-server"
for folder in content src/script; do
    "$tools/lua-language-server" --check="$root/$folder" --checklevel=Warning \
        --configpath="$root/.luarc.json" --logpath="$cache/luals" --metapath="$cache/luals/meta" ||
        failed+=("lua-language-server ($folder)")
done

# The build's own commands, but without the precompiled header, which only GCC can read.
write_tidy_commands() {
    configure release
    build release build.ninja
    mkdir -p "$cache/tidy"
    sed --regexp-extended 's/ -Winvalid-pch -include .*cmake_pch\.hxx(\\")?//' \
        "$root/build/release/compile_commands.json" >"$cache/tidy/commands.part"
    mv "$cache/tidy/commands.part" "$cache/tidy/compile_commands.json"
}

say "clang-tidy"
exclusively write_tidy_commands
find "${places[@]}" -name '*.cpp' -print0 |
    xargs -0 --no-run-if-empty -n 1 -P "$(job_count)" bash "$root/scripts/tidy_file.sh" ||
    failed+=(clang-tidy)

((${#failed[@]} == 0)) || die "Failed: ${failed[*]}"
say "No findings."
