#!/usr/bin/env bash
# ./run package [FOLDER]
# Makes an archive that runs wherever it is unpacked, in FOLDER or build/, and prints its path.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if (($# > 1)) || [[ ${1-} == -* ]]; then
    say "Usage: ./run package [FOLDER]"
    exit 2
fi
out=${1:-$root/build}

exclusively build release romp
version=$("$root/build/release/romp" --version)
name=romp-${version#Romp }-linux-x86_64

mkdir -p "$out"
work=$(mktemp --directory "$out/.package-XXXXXX")
trap 'rm -rf "$work"' EXIT

say "Packing $name."
DESTDIR="" "$tools/cmake" --install "$root/build/release" --prefix "$(readlink -f "$work")/$name" >/dev/null
install "$root/packaging/add-to-menu.sh" "$work/$name"
ln --symbolic bin/romp "$work/$name/romp"
tar --create --gzip --sort=name --owner=0 --group=0 --file="$work/archive" --directory="$work" "$name"
mv "$work/archive" "$out/$name.tar.gz"
echo "$out/$name.tar.gz"
