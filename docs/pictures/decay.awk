# Draws how the listening tour's first four claps die away. Its input is a left and a right sample
# on each line, at 48 kHz.
{ power[int(NR / 960)] += $1 * $1 + $2 * $2 }

function x(seconds) { return 60 + 160 * seconds }
function y(decibels) { return 20 - 4 * decibels }

END {
    split("Field,Stone room,Hall,Padded room", names, ",")
    split("#3fa35f,#e8730c,#2b86e0,#c2459b", inks, ",")
    print "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 720 300' width='720'"
    print " font-family='sans-serif' font-size='14' fill='#4a2f1e'>"
    print "<rect width='720' height='300' rx='12' fill='#fffaf0'/>"
    for (level = 0; level >= -60; level -= 20) {
        printf "<path d='M60 %d H700' stroke='#e6dac4'/>", y(level)
        printf "<text x='54' y='%d' text-anchor='end'>%d dB</text>\n", y(level) + 5, level
    }
    for (seconds = 0; seconds <= 4; seconds++) {
        printf "<text x='%d' y='284' text-anchor='middle'>%d s</text>\n", x(seconds), seconds
    }
    for (stop = 1; stop <= 4; stop++) {
        start = (stop - 1) * 400 + 45
        for (at = start; at < (stop - 1) * 400 + 60; at++) {
            start = power[at] > power[start] ? at : start
        }
        printf "<polyline fill='none' stroke-width='2' stroke='%s' points='", inks[stop]
        level = 0
        for (step = 0; step < 195 && level > -60; step++) {
            level = 10 * log((power[start + step] + 1) / power[start]) / log(10)
            printf "%.1f,%.1f ", x(step / 50), y(level < -60 ? -60 : level)
        }
        printf "'/>\n<text x='590' y='%d' fill='%s'>%s</text>\n", 22 + 18 * stop, inks[stop], names[stop]
    }
    print "</svg>"
}
