# shellcheck shell=bash
# What ./run and its verbs share: where things are, messages, and building.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cache=$root/.cache
tools=$root/.env/bin

# Clang can't read GCC's specs, which is where the environment's headers are added.
# shellcheck disable=SC2034 # The linters use it.
clang_options=("--sysroot=$root/.env/x86_64-conda-linux-gnu/sysroot" "-isystem$root/.env/include"
    --no-default-config -Wno-everything)

say() {
    printf 'run: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

# Runs a set-up step while no other ./run in this checkout does. Standard input and output belong
# to the program, so the step gets neither.
exclusively() {
    mkdir -p "$cache"
    (
        if command -v flock >/dev/null && ! flock --nonblock 9; then
            say "Waiting for another ./run to finish setting up."
            flock 9
        fi
        "$@"
    ) 9>"$cache/lock" </dev/null >&2
}

# configure PRESET. Ninja does it again by itself whenever that is needed.
configure() {
    local folder=$root/build/$1
    if [[ -f $folder/build.ninja && $folder/build.ninja -nt $root/CMakePresets.json ]]; then
        return
    fi
    say "Configuring the $1 build."
    # The linker's own lists of dependencies break at spaces, and Ninja would then always relink.
    PATH=$tools:$PATH CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} \
        cmake -S "$root" --preset "$1" --fresh --log-level=WARNING \
        -DCMAKE_LINK_DEPENDS_USE_LINKER=OFF ||
        die "The build could not be configured."
}

# build PRESET TARGET...
build() {
    configure "$1"
    PATH=$tools:$PATH CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} \
        cmake --build "$root/build/$1" --parallel "$(job_count)" --target "${@:2}" |
        sed --unbuffered '/Re-checking globbed directories/d; /^ninja: no work to do/d' ||
        die "The build failed."
}

job_count() {
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

# sum_headers FILE reads what Clang says with -H, which is each header that it opens after a row of
# dots, and prints the checksums of FILE and of the project's own among them.
sum_headers() {
    {
        echo "$1"
        sed --quiet --regexp-extended 's/^\.+ //p' |
            grep --fixed-strings -e "$root/src/" -e "$root/tests/" || true
    } | sort --unique | xargs --delimiter '\n' sha256sum
}
