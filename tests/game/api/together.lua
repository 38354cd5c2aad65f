local checks = require("checks")
local equal = checks.equal

equal(player.count(), 1)
equal(table.concat(player.all(), " "), "1")
equal(player.name(), "Player 1")
equal(player.name(2), nil)
equal(player.color(1), "#e8483f")
equal(player.away(1), false)
equal(player.away(2), true)
equal(player.start(Vec(), 0, 2), nil)
equal(player.of(player.start()), 1)
equal(player.of(play.spawn("person", Vec(3, 0, 0))), nil)
equal(pcall(player.name, 0), false)
equal(player.thing({ other = 2 }), player.thing())

local heard = {}
hook.Add("Message", "hear", function(event)
  heard[event.name] = event
end)
hook.Add("Chat", "hear", function(event)
  heard.chat = event
end)
net.send("ready", { laps = 3 }, 1)
net.send("bare")
net.say("two\nlines")
equal(pcall(net.send, "big", string.rep("x", 5000)), false)
wait(0.1)
equal(heard.ready.value.laps, 3)
equal(heard.ready.player, 1)
equal(heard.bare.value, nil)
equal(heard.chat.text, "two lines")
equal(heard.chat.player, nil)

play.say("done")
