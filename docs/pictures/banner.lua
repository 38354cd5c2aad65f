-- Frames whichever shipped game it is run with, for its banner.
local shots = {
  alley = { Vec(2.4, 1.7, -0.4), Vec(0, 1.3, -6.4) },
  stones = { Vec(5, 4.2, -13), Vec(0, 2.2, -5) },
  meadow = { Vec(-4, 2.4, -5.5), Vec(0, 0.5, 1) },
  market = { Vec(0.5, 2.2, 2.5), Vec(-2.6, 1.3, -3.6) },
}
local shot = shots[scene.current()]

hook.Add("Think", "frame", function()
  game.drawOwn(true, true)
  ui.close("board")
  camera.shot(shot[1], shot[2], 0, nil, 52)
end)
