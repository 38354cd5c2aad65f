#!/usr/bin/env bash
# Prints what the last ./run test --coverage never ran, and then each layer's share of lines run.
# Every line that never ran is listed in build/coverage/unrun.txt.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cd "$root/build/coverage"
# A template or an inline function is listed once for each use, and counts as run if any was.
find . -name '*.gcno' -print0 |
    xargs -0 "$tools/gcov" --stdout --demangled-names --branch-probabilities \
        --source-prefix "$root" --relative-only 2>/dev/null |
    awk -F: '
    $2 == 0 && $3 == "Source" { file = $4; next }
    file !~ /^src\// { next }
    /^function / {
        name = substr($0, 10)
        was_called = name !~ / called 0 returned /
        sub(/ called [0-9]+ returned .*/, "", name)
        name = name ~ /\{lambda/ ? "a lambda" : substr(name, 1, 100)
        next
    }
    $1 ~ /^ *(#####|=====|-|-?[0-9]+\*?)$/ && $2 > 0 {
        place = file ":" ($2 + 0)
        if (name != "") {
            functions[place] = name
            called[place] += was_called
            name = ""
        }
        if ($1 !~ /-$/) {
            ran[place] += $1 ~ /[0-9]/
            code[place] = substr($0, length($1) + length($2) + 3)
        }
    }
    END {
        in_order = "sort -t: -k1,1 -k2,2n"
        for (place in functions) {
            if (!called[place]) print place ": never run: " functions[place] | in_order
        }
        close(in_order)
        for (place in ran) {
            split(place, path, "/")
            lines[path[2]]++
            run[path[2]] += ran[place] > 0
            if (!ran[place]) print place ":" code[place] | (in_order " >unrun.txt")
        }
        for (layer in lines) {
            printf "%-10s %6d of %6d lines %5.1f%%\n", layer, run[layer], lines[layer],
                100 * run[layer] / lines[layer] | "sort"
            all += lines[layer]
            all_run += run[layer]
        }
        close("sort")
        printf "%-10s %6d of %6d lines %5.1f%%\n", "all", all_run, all, 100 * all_run / all
    }'
