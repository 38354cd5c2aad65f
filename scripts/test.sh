#!/usr/bin/env bash
# ./run test [--sanitize[=world|=threads] | --coverage[=world]] [FILTER...]
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

presets=(release)
programs=(world_tests console_tests app_tests sturdy_tests)
sanitized=("${programs[@]}")
filter=""
for argument in "$@"; do
    case $argument in
    --sanitize) presets=(release sanitize) ;;
    --sanitize=world) presets=(release sanitize) sanitized=(world_tests console_tests) ;;
    --sanitize=threads) presets=(threads) sanitized=(sturdy_tests) ;;
    --coverage) presets=(coverage) ;;
    --coverage=world) presets=(coverage) programs=(world_tests) ;;
    --*)
        say "Usage: ./run test [--sanitize[=world|=threads] | --coverage[=world]] [FILTER...]," \
            "with filters like 'Replay.*'"
        exit 2
        ;;
    *) filter+=${filter:+:}$argument ;;
    esac
done

# What an unloaded Vulkan driver still held would look leaked, and have no name to be excused by.
export VK_LOADER_DISABLE_DYNAMIC_LIBRARY_UNLOADING=1
export LSAN_OPTIONS="suppressions='$root/tests/known_leaks.txt':print_suppressions=0"
# The software driver holds more locks at once than the deadlock detector has room for.
export TSAN_OPTIONS="suppressions='$root/tests/known_races.txt':detect_deadlocks=0"

# in_shards COMMAND... shares a program's tests among the cores, and shows each share's output whole.
# There are more shares than cores, or one core would sit idle while the other finished a long one.
in_shards() {
    local shard cores count status=0 jobs=() logs
    cores=$(job_count)
    count=$((4 * cores))
    logs=$(mktemp -d)
    # Jobs in the background don't hear Ctrl+C.
    trap 'kill $(jobs -pr); exit 130' INT
    for ((shard = 0; shard < count; ++shard)); do
        while (($(jobs -pr | wc -l) >= cores)); do
            sleep 0.1
        done
        GTEST_TOTAL_SHARDS=$count GTEST_SHARD_INDEX=$shard "$@" >"$logs/$shard" 2>&1 &
        jobs+=($!)
    done
    for shard in "${!jobs[@]}"; do
        wait "${jobs[shard]}" || status=1
        cat "$logs/$shard"
    done
    trap - INT
    rm -r "$logs"
    return "$status"
}

# Without this, lavapipe makes a folder of its own, and crashes if two shards do so at once.
export XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}

failed=()
matched=no
for preset in "${presets[@]}"; do
    if [[ $preset == release ]]; then
        exclusively build release romp
    elif [[ $preset == sanitize || $preset == threads ]]; then
        programs=("${sanitized[@]}")
    fi
    exclusively build "$preset" "${programs[@]}"
    if [[ $preset == coverage ]]; then
        find "$root/build/coverage" -name '*.gcda' -delete
    fi
    usual="*"
    if [[ $preset == sanitize ]]; then
        usual+=-$(grep --invert-match '^#' "$root/tests/too_long_to_sanitize.txt" | paste -sd:)
    fi
    for program in "${programs[@]}"; do
        tests=("$root/build/$preset/$program" "--gtest_filter=${filter:-$usual}")
        # A program that can't even list its tests must still be run, and so be seen to fail.
        if listing=$("${tests[@]}" --gtest_list_tests) && [[ $listing != *$'\n  '* ]]; then
            continue
        fi
        matched=yes
        say "Running $program ($preset)."
        in_shards "${tests[@]}" --gtest_brief=1 || failed+=("$program ($preset)")
    done
done
[[ $matched == yes ]] || die "No test matches $filter."

if [[ $preset == coverage ]]; then
    bash "$root/scripts/coverage.sh"
elif [[ -z $filter ]]; then
    say "Running the set-up tests."
    bash "$root/tests/setup/run_test.sh" || failed+=("set-up tests")
fi
((${#failed[@]} == 0)) || die "Failed: ${failed[*]}"
say "The tests passed."
