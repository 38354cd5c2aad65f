-- Frames whichever shipped game it is run with, for its banner.
local shots = {
  alley = { Vec(2.4, 1.7, -0.4), Vec(0, 1.3, -6.4) },
  stones = { Vec(5, 4.2, -13), Vec(0, 2.2, -5) },
  meadow = { Vec(-3, 1.8, -3.5), Vec(0, 0.6, 2.5) },
  ring = { Vec(4.6, 3.7, 3.4), Vec(0, 2.9, 0.4) },
  hill = { Vec(2.6, 2.1, 19.8), Vec(-1.6, 1.5, 10) },
  market = { Vec(0.5, 2.2, 2.5), Vec(-2.6, 1.3, -3.6) },
}
local shot = shots[scene.current()]

-- Round-up aims its own camera in every tick, and only a cutscene comes before that.
if scene.current() == "meadow" then
  wait(5)
  cutscene.define({
    name = "banner",
    seconds = 9,
    keys = { { kind = "shot", at = 0, eye = shot[1], target = shot[2] } },
  })
  cutscene.play("banner")
end

while true do
  ui.close("advice")
  ui.close("board")
  ui.close("menu")
  ui.close("scoreboard")
  camera.shot(shot[1], shot[2], 0, nil, 52)
  wait()
end
