-- Dolly finds her own way out of the fold, and waits by the flag.
local dolly = play.find("Dolly")
local top = play.position(play.find("Flag")) + Vec(1.8, 0, 0.6)

player.setSpeed(3.2, 5.4, 5.2)
ui.toast("Follow Dolly to the flag!")

hook.Add("Began", "escape", function()
  wait(1)
  play.sound("baa", play.position(dolly))
  nav.moveTo(dolly, top, true)
end)

hook.Add("Arrived", "call", function(event)
  if event.who == dolly then
    ai.hold(dolly)
    sprite.picture("heart", nil, dolly, 0.5, "pink")
    play.sound("baa", top)
    print("Dolly is at the top")
  end
end)

hook.Add("Think", "climb", function()
  local feet = player.position()
  if feet then
    ui.meter("Height", feet.y / top.y, "gold")
  end
end)
