-- Spins the crate that is called Spinner, if the level has one.
local spinner = play.find("Spinner")
local degreesASecond = 90

camera.shot(Vec(0, 3.6, 7.2), Vec(0, 1.2, 0))
ui.label("tip", "Press to turn it about")

hook.Add("Think", "spin", function(dt)
  if input.pressed("press") or input.pressed("jump") then
    degreesASecond = -degreesASecond
    play.sound("whoosh")
    fx.play("sparkle", Vec(0, 2.6, 0))
  end
  if spinner then
    play.turn(spinner, degreesASecond * dt)
  end
end)
