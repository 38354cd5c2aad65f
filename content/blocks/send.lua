-- Draw from a creature to anywhere, and it finds the way there.
block.define({
  label = "Send",
  kind = "tool",
  gesture = "link",
  model = "signpost",
  drawer = "world",
  order = 9,
})

local sent = 0

hook.Add("Used", "send", function(event)
  if nav.moveTo(event.thing, event.otherPoint) then
    sent = event.thing
    play.sound("whistle", event.point)
    fx.play("ripple", event.otherPoint)
    ui.popUp("Here!", event.otherPoint, "yellow")
  end
end)

hook.Add("Arrived", "cheer", function(event)
  if event.who == sent then
    sent = 0
    play.sound("ding", event.at)
    fx.play("sparkle", event.at + Vec(0, 1, 0))
  end
end)

hook.Add("Failed", "shrug", function(event)
  if event.who == sent then
    sent = 0
    play.sound("sigh", event.at)
    ui.popUp("No way!", event.at + Vec(0, 1.8, 0), "orange")
    fx.play("puff", event.at + Vec(0, 1, 0))
  end
end)
