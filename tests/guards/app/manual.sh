# shellcheck shell=bash
# source manual.sh CHECKOUT CACHE
# Sets the scene for the manual's commands: a new folder with the files that they name, and a romp
# that opens no window, soon stops, and listens only on this machine.
set -e
export XDG_CACHE_HOME=$2
cd "$(mktemp -d "$HOME/sample-XXXXXX")" || exit
mkdir -p content ~/packs ~/Downloads/packs path/to/models
cp -r "$1/content/levels" content
cp -r "$1/tests/frozen/kke" kke-levels
cp kke-levels/garden.scene.yaml .
cp "$1/tests/frozen/graph.lua" game.lua

romp() {
    local words=() more=(--headless --seconds 0.1)
    case ${1-} in
    new | export | import | api | graph | convert | assets | doctor) more=() ;;
    serve) more+=(--port 0 --bind 127.0.0.1) ;;
    esac
    while (($# > 0)); do
        case $1 in
        --seconds | --bind | --port) shift ;;
        --headless) ;;
        --host) more+=(--host 0 --bind 127.0.0.1) && shift ;;
        --join* | --host=* | bench) echo "The tests don't run romp with $1." >&2 && return 1 ;;
        *) words+=("$1") ;;
        esac
        shift
    done
    command romp "${words[@]}" "${more[@]}"
}

function ./run {
    romp "$@"
}
