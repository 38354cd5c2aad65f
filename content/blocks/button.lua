-- Tap it, or land on it, and it switches everything near it.
block.define({
  label = "Button",
  model = "button",
  drawer = "machines",
  order = 1,
  material = "plastic",
  fixed = true,
  toughness = 4,
  body = {
    { shape = "cylinder", at = Vec(0, 0.03, 0), radius = 0.5, height = 0.06 },
    { shape = "cylinder", at = Vec(0, 0.13, 0), radius = 0.33, height = 0.26, rounding = 0.1 },
  },
})

local ready = true

local function press()
  if ready then
    ready = false
    local here = play.position(me)
    play.animate(me, "press")
    play.sound("click", here)
    fx.play("ripple", here)
    -- It reaches 4 metres. Try more!
    for _, thing in ipairs(play.nearby(here, 4)) do
      play.switch(thing)
    end
    wait(0.6)
    ready = true
  end
end

hook.Add("Clicked", "press", function()
  press()
end)

hook.Add("Touched", "press", function(event)
  local height = event.point - play.position(me)
  if height.y > 0.1 then
    press()
  end
end)
