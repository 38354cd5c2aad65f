#!/usr/bin/env bash
# Adds this copy of Romp to your desktop's menu, and has it open .romp files. Run it again if you
# move the folder.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/org.romp.Romp.desktop

for file in icons/hicolor/256x256/apps/org.romp.Romp.png mime/packages/org.romp.Romp.xml; do
    install -D --mode=644 "$here/share/$file" "$data/$file"
done
# A desktop entry has escapes of its own.
program=$(sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g' <<<"$here/bin/romp")
mkdir -p "$data/applications"
{
    grep --invert-match '^Exec=' "$here/share/$entry"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/$entry"

if command -v update-mime-database >/dev/null; then
    update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null; then
    update-desktop-database "$data/applications"
fi
echo "Romp is in your menu."
