#!/usr/bin/env bash
# Tests ./run in throwaway checkouts, on a PATH with no installer. A folder stands in for
# micromamba's release page, and stand_in.sh for the programs.
set -uo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

set_up() {
    mkdir -p "$scratch/$1"/{bin,releases,elsewhere,"my rômp"}
    cd "$scratch/$1/elsewhere" || exit
    cp -r "$here"/../../{run,scripts,environment.yml} "../my rômp"
    for tool in bash cat chmod cp curl dirname flock grep head mkdir mv nproc readlink rm sed \
        sha256sum sleep touch uname; do
        ln -s "$(type -P "$tool")" ../bin
    done
    cp "$here/stand_in.sh" ../releases/micromamba
    sha256sum <../releases/micromamba >../releases/micromamba.sha256
    export ROMP_MICROMAMBA_URL=file://$scratch/$1/releases/micromamba CALLS=$PWD/calls
    checkout="../my rômp"
    touch calls
}

run() {
    PATH=${PWD%/*}/bin "$checkout/run" "$@" >out 2>err
}

run_fails_saying() {
    if run; then
        return 1
    fi
    grep -q "$1" err
    [[ ! -s out ]]
}

installs() {
    paste -sd , calls
}

test_with_no_installer_it_says_so_and_fetches_micromamba() {
    run
    grep -q "no micromamba, mamba or conda" err
    [[ $(installs) == "micromamba create" && -x $checkout/.cache/micromamba ]]
}

test_an_installer_on_the_path_is_used_instead() {
    cp "$here/stand_in.sh" ../bin/conda
    run
    [[ $(installs) == "conda create" && ! -e $checkout/.cache/micromamba ]]
}

test_a_missing_or_damaged_download_is_never_run() {
    echo "# damage" >>../releases/micromamba
    run_fails_saying "checksum"
    rm ../releases/micromamba
    run_fails_saying "could not be fetched"
    [[ -z $(installs) ]]
}

test_the_program_gets_the_folder_arguments_input_output_and_status() {
    local status=0
    ROMP_STATUS=2 run sim "my level.json" "" <<<"typed" || status=$?
    [[ $status == 2 && $(<out) == "[elsewhere][sim][my level.json][][typed]" ]]
}

test_it_installs_again_only_when_the_list_changes_or_the_checkout_moves() {
    run
    run
    echo "  - lua" >>"$checkout/environment.yml"
    run
    mv "$checkout" ../moved
    checkout=../moved run
    [[ $(installs) == "micromamba create,micromamba update,micromamba create" ]]
}

test_an_interrupted_install_starts_afresh() {
    INSTALL_STOPS_HALFWAY=yes run_fails_saying "could not be installed"
    run
    [[ -s out && ! -e $checkout/.env/half-written ]]
}

test_two_at_once_install_once() {
    run &
    run
    wait $!
    [[ $(installs) == "micromamba create" ]]
}

test_a_linked_environment_is_left_alone() {
    mkdir -p ../theirs/bin
    cp "$here/stand_in.sh" ../theirs/bin/cmake
    ln -s ../theirs "$checkout/.env"
    run
    [[ -z $(installs) && -L $checkout/.env ]]
}

test_a_failed_build_does_not_run_the_old_program() {
    run
    BUILD_FAILS=yes run_fails_saying "build failed"
}

test_a_processor_without_avx2_is_named() {
    # A grep that finds nothing, as the real one wouldn't on such a processor.
    ln -sf "$(type -P false)" ../bin/grep
    run_fails_saying "lacks AVX2"
}

if ! command -v curl >/dev/null || ! command -v flock >/dev/null; then
    echo "[ SKIPPED ] The set-up tests need curl and flock."
    exit 0
fi
failures=0
for name in $(compgen -A function test_); do
    (
        set -e
        set_up "$name"
        "$name"
    ) </dev/null
    status=$?
    if ((status == 0)); then
        echo "[       OK ] $name"
    else
        echo "[  FAILED  ] $name"
        cat "$scratch/$name/elsewhere/err"
        failures=$((failures + 1))
    fi
done
((failures == 0))
