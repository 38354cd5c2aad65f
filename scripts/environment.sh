# shellcheck shell=bash source-path=SCRIPTDIR
# Keeps .env/ in step with environment.yml.

source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

micromamba_releases=https://github.com/mamba-org/micromamba-releases/releases/download
micromamba_url=${ROMP_MICROMAMBA_URL:-$micromamba_releases/2.9.0-0/micromamba-linux-64}

require_suitable_machine() {
    if [[ $(uname -sm) != "Linux x86_64" ]]; then
        die "Romp needs Linux on a 64-bit Intel or AMD processor, and this is $(uname -sm)."
    fi
    if ! grep -qw avx2 /proc/cpuinfo; then
        die "This processor lacks AVX2, which Romp's physics needs. Most made since 2013 have it."
    fi
}

# download URL FILE
download() {
    if command -v curl >/dev/null; then
        curl --fail --silent --show-error --location --retry 2 --output "$2" "$1"
    elif command -v wget >/dev/null; then
        wget --quiet --output-document "$2" "$1"
    else
        die "There is no curl or wget to fetch it with. Install one of them, or micromamba."
    fi || die "$1 could not be fetched. Check the network, or put micromamba on PATH."
}

fetch_micromamba() {
    local part=$cache/micromamba.part published actual
    say "There is no micromamba, mamba or conda on PATH. Fetching $micromamba_url"
    download "$micromamba_url" "$part"
    download "$micromamba_url.sha256" "$part.sha256"
    published=$(head -c 64 "$part.sha256")
    actual=$(sha256sum <"$part" | head -c 64)
    rm "$part.sha256"
    if [[ $actual != "$published" ]]; then
        rm "$part"
        die "The download is damaged: it doesn't match its published checksum. Try again."
    fi
    chmod +x "$part"
    mv "$part" "$cache/micromamba"
}

# run_installer ARGUMENT...
run_installer() (
    local installer
    if ! installer=$(type -P micromamba || type -P mamba || type -P conda); then
        installer=$cache/micromamba
        [[ -x $installer ]] || fetch_micromamba
    fi
    if [[ $installer == */micromamba ]]; then
        export MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba}
    fi
    # As variables, because the three installers and their versions disagree on the options.
    export MAMBA_ALWAYS_YES=true CONDA_ALWAYS_YES=true
    export MAMBA_REGISTER_ENVS=false CONDA_REGISTER_ENVS=false
    "$installer" "$@" || die "The packages could not be installed. ./run will try again next time."
)

# The installer writes the environment's path into GCC's specs, where a bare space splits it.
escape_spaces_in_specs() {
    local specs text
    [[ $1 == *" "* ]] || return 0
    for specs in "$1"/lib/gcc/*/*/*specs; do
        [[ -f $specs ]] || continue
        text=$(cat "$specs" && echo .) # The dot keeps the blank lines at the end, which count.
        text=${text//"$1"/"${1// /\\ }"}
        printf '%s' "${text%.}" >"$specs"
    done
}

# What is shipped needs its packages' licence files, and the installer's own cache may be cleaned.
keep_licences() {
    local record unpacked name
    for record in "$1"/conda-meta/*.json; do
        [[ -f $record ]] || continue
        unpacked=$(sed --quiet 's/^ *"extracted_package_dir": "\(.*\)",\?$/\1/p' "$record")
        name=${record##*/}
        name=${name%-*-*}
        if [[ -d $unpacked/info/licenses ]]; then
            mkdir -p "$1/share/licenses/romp/$name"
            cp --recursive --dereference "$unpacked/info/licenses/." "$1/share/licenses/romp/$name"
        fi
    done
}

install_environment() {
    local prefix=$root/.env
    local stamp=$prefix/romp-installed unfinished=$cache/install-unfinished
    local wanted installed="" verb=update
    # A link is to another checkout's environment, which that checkout looks after.
    if [[ -L $prefix ]]; then
        [[ -d $prefix ]] || die "$prefix links to a folder that has gone. Remove the link."
        return
    fi
    wanted=$prefix$'\n'$(<"$root/environment.yml")
    [[ -f $stamp ]] && installed=$(<"$stamp")
    if [[ $installed == "$wanted" && ! -e $unfinished ]]; then
        return
    fi

    # Packages have the environment's path written into them, so a moved one is no use.
    if [[ -e $unfinished || ! -d $prefix/conda-meta ]] ||
        [[ -n $installed && $installed != "$prefix"$'\n'* ]]; then
        verb=create
    fi
    say "Installing the packages of environment.yml into $prefix (about 2.5 GB)."
    touch "$unfinished"
    if [[ $verb == create ]]; then
        rm -rf "$prefix"
    fi
    run_installer env "$verb" --prefix "$prefix" --file "$root/environment.yml"
    escape_spaces_in_specs "$prefix"
    keep_licences "$prefix"
    # Installed headers keep their old dates, so Ninja wouldn't see that they have changed.
    rm -rf "$root"/build/{release,debug,sanitize,threads,coverage}
    printf '%s\n' "$wanted" >"$stamp"
    rm "$unfinished"
}
