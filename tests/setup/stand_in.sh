#!/usr/bin/env bash
# Plays micromamba, CMake or Romp for run_test.sh, by the name it is called with. Each notes what
# it was asked in $CALLS, and makes the next.
set -euo pipefail

role=${0##*/}
case $role in
micromamba | mamba | conda)
    echo "$role $2" >>"$CALLS"
    echo "chatter from the installer"
    mkdir -p "$4/bin" "$4/conda-meta"
    if [[ -n ${INSTALL_STOPS_HALFWAY-} ]]; then
        touch "$4/half-written"
        exit 1
    fi
    # Long enough for a second ./run to arrive. Nothing depends on whether it does.
    sleep 0.1
    cp "$0" "$4/bin/cmake"
    ;;
cmake)
    echo "chatter from the build"
    cat >/dev/null
    if [[ $1 == --build ]]; then
        [[ -z ${BUILD_FAILS-} ]] || exit 1
        [[ -e $2/romp ]] || cp "$0" "$2/romp"
    else
        mkdir -p "$2/build/$4"
        touch "$2/build/$4/build.ninja"
    fi
    ;;
romp)
    printf '[%s]' "${PWD##*/}" "$@" "$(cat)"
    exit "${ROMP_STATUS-0}"
    ;;
esac
