#!/usr/bin/env bash
# Draws the manual's pictures again, from the levels and replays in docs/pictures.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cd "$root/docs/pictures"
draw() {
    "$root/run" play --headless "$@"
}

# ImageMagick may have no font of its own.
montage() {
    command montage -font "$root/.env/fonts/Ubuntu-R.ttf" "$@"
}

# filmstrip NAME CROP
filmstrip() {
    draw "$1.romp.json" --replay "$1.replay" --size 1920x1080
    convert frame-?.png -crop "$2" +repage +append -resize 1320x "$1.png"
    rm frame-?.png
}

{
    cat opening.replay
    awk 'BEGIN { for (n = 5; n < 120; ++n) printf "%.2f screenshot still-%03d.png\n", n * 0.08, n }'
} >stills.replay
draw opening.romp.json --replay stills.replay
convert -delay 8 still-*.png -resize 768x -fuzz 4% -layers OptimizeTransparency +dither +map opening.gif
rm stills.replay still-*.png
ROMP_BENCH_PICTURES=. "$root/run" bench godot-frame >/dev/null
montage yard-{romp,godot}.png -tile 2x -geometry 660x+2+2 -quality 90 yards.jpg
rm yard-*.png

draw bonk.romp.json --replay bonk.replay
draw bonk.romp.json --look bat --replay look.replay
draw bonk.romp.json --replay rewind.replay
draw toys.romp.json --replay toys.replay
draw animals.romp.json --replay animals.replay
draw "$root/content/levels/skittles.romp.json" --replay panels.replay \
    --quality quick --seconds 4 --screenshot panels.png
for name in drawer bomb mushroom riding; do
    draw "$name.romp.json" --replay "$name.replay" --size 1024x576
done
draw "$root/content/levels/fairground.romp.json" --replay cart.replay --size 1024x576
draw --mode build --replay house.replay
rm house.romp.json
draw "$root/content/levels/tour.romp.json" --replay tour.replay
draw "$root/content/levels/campfire.romp.json" --replay campfire.replay --size 1024x576
draw "$root/content/levels/squash.romp.json" --replay squash.replay --size 1024x576
draw "$root/content/levels/twins.romp.json" --replay jiggle.replay
draw "$root/content/levels/ways.romp.json" --mode build --replay ways.replay
draw walk.romp.json --mode walk --replay walk.replay
for name in blank spinner third-person; do
    "$root/run" new scratch --template "$name" >/dev/null
    draw scratch --size 1920x1080 --seconds 5 --screenshot banner.png
    crop=1920x1080+0+0
    [[ $name == blank ]] || crop=1536x864+192+110
    convert banner.png -crop "$crop" +repage -resize 640x360 -strip \
        "$root/content/templates/$name/banner.png"
    rm -r scratch banner.png
done
for name in skittles lava-dash round-up market bat-duel sheep-hop; do
    draw "$root/content/games/$name" --script banner.lua --replay "banner-$name.replay"
    convert banner.png -crop 960x540+160+76 +repage -resize 640x360 -strip -quality 85 \
        "$root/content/games/$name/banner.jpg"
    rm banner.png
done
# Not by `draw`, whose subshell would be killed in the host's place.
"$root/run" play --headless "$root/content/games/bat-duel" --host 0 --bind 127.0.0.1 \
    --password sheep --seconds 600 2>host.log &
until grep --quiet 'Hosting on' host.log; do sleep 0.1; done
draw --join "$(grep --only-matching '127.0.0.1:[0-9]*' host.log)" --password sheep \
    --lag 120 --jitter 20 --loss 5 --replay network.replay --quality quick --seconds 24 \
    --size 1024x576 --screenshot network.png
kill $!
rm host.log
draw --replay hill.replay --size 1024x576 --seconds 3.2 --screenshot hill.png
draw --mode build --replay land.replay --seconds 5.4 --screenshot land.png
draw "$root/content/levels/wilds.romp.json" --replay wilds.replay --seconds 5 --screenshot wilds.png
draw "$root/content/levels/dungeon.romp.json" --replay dungeon.replay --size 1024x576 \
    --seconds 4.5 --screenshot dungeon.png
draw --replay pond.replay
montage frame-?.png -tile 2x -geometry 660x+2+2 -quality 90 pond.jpg
lagoon=$root/content/levels/lagoon.romp.json
draw "$lagoon" --quality grand --seconds 4 --screenshot frame-1.png
convert frame-1.png -quality 90 lagoon.jpg
draw "$lagoon" --replay sail.replay
mogrify -crop 760x420+260+110 +repage frame-?.png
montage frame-?.png -tile 3x -geometry 440x+2+2 -quality 90 sail.jpg
rm frame-?.png
draw "$lagoon" --mode walk --replay swim.replay
mogrify -crop 860x420+160+110 +repage frame-?.png
montage frame-?.png -tile 2x -geometry 660x+2+2 -quality 90 swim.jpg
rm frame-?.png
draw --replay round.replay --size 1024x576
draw --script easings.lua --seconds 2.5 --screenshot easings.png
convert easings.png -crop 1280x420+0+135 +repage easings.png
draw "$root/content/games/lava-dash" --level volcano --mode build --replay film.replay
draw "$root/content/games/market" --replay screens.replay --size 960x540
montage screen-?.png -tile 2x -geometry 660x+2+2 screens.png
rm screen-?.png
draw --replay cave.replay --script marks.lua --size 1024x576
listening="$root/content/levels/listening.romp.json"
draw "$listening" --replay listening.replay
montage stop-?.png -tile 2x -geometry 660x+2+2 -depth 8 listening.png
draw "$listening" --script quiet.lua --seconds 32 --audio-out tour.wav
od -An -v -j44 -td2 -w4 tour.wav | awk -f decay.awk >decay.svg
rm stop-?.png tour.wav
draw --intro --replay menus.replay --size 1024x576
draw --replay hand.replay --size 1024x576
filmstrip smash 1920x560+0+240
draw "$root/content/levels/foundry.romp.json" --replay foundry.replay
filmstrip melts 800x666+540+190
filmstrip heat 720x660+600+150
filmstrip gallop 900x560+510+150
filmstrip stagger 520x640+700+210
filmstrip minds 1300x560+310+290
if [[ -d ${ROMP_TEST_DATA-}/packs ]]; then
    draw rigs.romp.json --packs "$ROMP_TEST_DATA/packs" --replay rigs.replay --size 1600x900
    convert frame-?.png -crop 1360x320+120+250 +repage -append -resize 1100x -quality 90 rigs.jpg
    rm frame-?.png
fi
draw --replay getting-up.replay --size 1920x1080
convert rise-?.png -crop 540x540+830+230 +repage +append -resize 1320x getting-up.png
rm rise-?.png
draw "$root/content/levels/lanterns.romp.json" --replay lanterns.replay --quality grand
draw "$root/content/levels/wilds.romp.json" --replay outside.replay --quality grand
draw moods.romp.json --script moods.lua --replay moods.replay --quality grand
mogrify -crop 960x454+160+113 +repage mood-*.png
for file in mood-*.png; do
    name=${file#mood-??-}
    mogrify -set label "${name%.png}" "$file"
done
montage mood-*.png -tile 3x -geometry 440x+2+2 -pointsize 15 -quality 88 moods.jpg
montage mood-{04,06,08,13}-*.png -tile 2x -geometry 660x+2+2 -quality 90 best-moods.jpg
rm mood-*.png
draw toys.romp.json --replay sofa.replay --size 1600x900
# This one hosts, so it gets a network with nobody else on it.
PATH=$PATH:/usr/sbin unshare -rn sh -c 'ip link add name one type veth peer name two &&
    ip link set one up && ip address add 192.168.1.20/24 dev one && "$@"' sh \
    "$root/build/release/romp" play --headless bonk.romp.json --replay joining.replay \
    --size 1024x576
"$root/run" serve bonk.romp.json --port 0 --save shared.romp.json --seconds 600 2>host.log &
server=$!
until grep --quiet 'Hosting on' host.log; do sleep 0.1; done
address=$(grep --only-matching '127.0.0.1:[0-9]*' host.log)
for name in Ben Cat; do
    draw --join "$address" --name "$name" --replay "together-$name.replay" --seconds 600 &
done
draw --join "$address" --name Ana --replay together-Ana.replay --seconds 7 --size 1280x720 \
    --screenshot together.png
kill "$server"
wait
rm host.log shared.romp.json*
"$root/run" new scratch --from sheep-hop
draw scratch --mode build --replay playstation.replay
"$root/run" export scratch --target playstation --out disc
# shellcheck disable=SC2016
MEDNAFEN_HOME=disc/settings SDL_AUDIODRIVER=dummy \
    xvfb-run --auto-servernum --server-args="-screen 0 960x720x24" bash -c '
    /usr/games/mednafen -psx.bios_sanity 0 -filesys.path_firmware "$PWD/disc/romp-boot-rom" \
        -sound 0 -video.driver softfb -psx.xscale 3 -psx.yscale 3 -psx.h_overscan 0 disc/*.cue >/dev/null &
    sleep 8
    import -window root -trim +repage -strip playstation.png
    kill $!'
rm -r scratch disc

# JPEG takes a fifth of the room, and only blurs what has pixels or thin lines to show.
for file in *.png; do
    if [[ $file != playstation.png && $file != easings.png ]]; then
        convert "$file" -strip -quality 90 "${file%.png}.jpg"
        rm "$file"
    fi
done
