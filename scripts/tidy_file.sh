#!/usr/bin/env bash
# Runs clang-tidy on one file that the build compiles, unless it has passed before exactly as it is now.
#
# A pass is kept as the checksums of the file and of the project's headers that it includes, under
# a name made from everything else that matters: the command, the checks and the packages.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

file=$1
name=${file##*/}
checks=$root/.clang-tidy
[[ ${file#"$root"/} != *tests/* ]] || checks=$root/tests/.clang-tidy
[[ ${file#"$root"/} != build/release/console/* ]] || checks=$root/console/.clang-tidy
command=$(grep -F -B 1 "\"file\": \"$file\"" "$cache/tidy/compile_commands.json") ||
    die "$name is in no target, so it can't be checked."
settings=$({
    echo "$command" "$root"/.env/conda-meta/*.json
    cat "$root/.clang-tidy" "$root"/{tests,console}/.clang-tidy "${BASH_SOURCE[0]}"
} | sha256sum | head -c 32)
pass=$cache/tidy/$settings
if sha256sum --check --status "$pass" 2>/dev/null; then
    exit 0
fi

if ! report=$("$tools/clang-tidy" -p "$cache/tidy" --quiet --config-file="$checks" "$file" \
    "${clang_options[@]/#/--extra-arg=}" --extra-arg=-H 2>&1); then
    grep -Ev '^(\.+ |[0-9]+ warnings? generated)' <<<"$report"
    exit 1
fi
sum_headers "$file" <<<"$report" >"$pass.$$"
precompiled='-include-pch (\\")?([^"]*\.clang)'
if [[ $command =~ $precompiled ]]; then
    cat "${BASH_REMATCH[2]}.sums" >>"$pass.$$"
fi
mv "$pass.$$" "$pass"
say "$name passes."
