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
((${#places[@]} > 0)) || places=("$root/src" "$root/console" "$root/include" "$root/tests")

failed=()

say "clang-format"
find "${places[@]}" -name '*.[ch]pp' -print0 |
    xargs -0 --no-run-if-empty "$tools/clang-format" "${format_options[@]}" ||
    failed+=("clang-format (./run lint --fix mends it)")

say "shellcheck"
(cd "$root" && "$tools/shellcheck" --external-sources run .ci/run scripts/*.sh packaging/*.sh \
    tests/setup/*.sh tests/guards/app/*.sh) ||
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

# Most of clang-tidy's time would go on reading library headers, so Clang precompiles the same ones
# that GCC does, and the build's own commands are pointed at those.
write_tidy_commands() {
    local folder=$root/build/release command header
    configure release
    build release build.ninja
    mkdir -p "$cache/tidy"
    sed --regexp-extended \
        's/ -Winvalid-pch -include (.*cmake_pch\.hxx)(\\")? -o / -include-pch \1.clang\2 -o /' \
        "$folder/compile_commands.json" >"$cache/tidy/commands.part"
    mv "$cache/tidy/commands.part" "$cache/tidy/compile_commands.json"

    while IFS= read -r command; do
        header=${command##* -o }
        header=${header%%.gch *}.clang
        header=$folder/$header
        if [[ $header.sums -nt $folder/compile_commands.json ]] &&
            sha256sum --check --status "$header.sums"; then
            continue
        fi
        eval "set -- ${command/.gch /.clang }"
        # -H would leave out all that the command line includes, which here is everything.
        rm -f "$header.list"
        env --chdir="$folder" "$tools/clang++-22" "${clang_options[@]}" \
            -fpch-instantiate-templates -Xclang -fno-pch-timestamp -Xclang -sys-header-deps \
            -Xclang -header-include-file -Xclang "$header.list" "$@" 2>"$header.log" ||
            die "Clang couldn't precompile the headers: see $header.log"
        sed 's/^/. /' "$header.list" | sum_headers "${header%.clang}" >"$header.sums"
    done < <(sed --quiet --regexp-extended \
        '/ -x c\+\+-header /{ s/^ *"command": ".*-g\+\+(\\")? (.*)",$/\2/; s/\\(.)/\1/g; p }' \
        "$folder/compile_commands.json")
}

# What the build compiles of the places asked for: mostly whole folders, each included in one file.
list_compiled_files() {
    local file
    sed --quiet --regexp-extended 's/^ *"file": "(.*)",$/\1/p' "$cache/tidy/compile_commands.json" |
        grep --invert-match /embedded/ | sort --unique | while IFS= read -r file; do
        if grep --quiet --fixed-strings "${places[@]/#/--regexp=}" - "$file" <<<"$file"; then
            printf '%s\0' "$file"
        fi
    done
}

say "clang-tidy"
exclusively write_tidy_commands
list_compiled_files |
    xargs -0 --no-run-if-empty -n 1 -P "$(job_count)" bash "$root/scripts/tidy_file.sh" ||
    failed+=(clang-tidy)

((${#failed[@]} == 0)) || die "Failed: ${failed[*]}"
say "No findings."
