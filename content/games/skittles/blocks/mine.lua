-- A bomb that goes off at a touch of the ball.
block.define({ like = "bomb", label = "Mine", drawer = "" })

local reach = 3.2

hook.Add("Touched", "boom", function(event)
  if not event.other or play.blockOf(event.other) ~= "bowl" then
    return
  end
  local here = play.position(me)
  for _, pin in ipairs(play.nearby(here, reach, "person")) do
    play.ragdoll(pin, (play.position(pin) - here):normalized() * 3 + Vec(0, 6, -1))
  end
  play.sound("boom", here)
  fx.play("blast", here + Vec(0, 0.4, 0))
  play.remove(me)
end)
