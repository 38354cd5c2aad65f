-- The floor is lava. Every tenth coin is another life.
local lives = 5
local coins_for_a_life = 10

---@type Thing?
local boulder
local score = play.score()

player.setSpeed(4.4, 5.6, 5.4)
audio.music("bouncy", 0.7)
if not game.lives() then
  game.setLives(lives)
end
camera.fade(1, 0)
camera.fade(0, 0.6)

-- It has nowhere to wander to.
hook.Add("Began", "wait", function()
  ai.remove(play.find("Friend"))
end)

hook.Add("Think", "lava", function()
  local feet = player.position()
  if feet and feet.y < 0.25 and game.loseLife() then
    play.sound("sizzle", feet)
    fx.play("splash", feet, nil, 2, "orange")
    play.ignite(player.thing())
    play.push(player.thing(), Vec(0, 7, 0))
  end
  local has_ten_more = play.score() > score and play.score() % coins_for_a_life == 0
  if has_ten_more and game.state() == "playing" then
    game.setLives(game.lives() + 1)
    play.sound("ding")
    ui.toast("❤️ Another life!")
  end
  score = play.score()
end)

hook.Add("CutsceneEvent", "boulder", function(event)
  if event.name == "boulder" then
    boulder = play.spawn("rock", player.position() + Vec(0, 4.4, -6.4))
    physics.setVelocity(boulder, Vec(0, 0, 8))
    fx.start("flames", nil, boulder)
  end
end)

hook.Add("PromptAnswered", "smash", function(event)
  if event.ok and boulder then
    fx.play("blast", play.position(boulder))
    play.sound("boom")
    play.remove(boulder)
    game.setLives(game.lives() + 1)
    ui.toast("❤️ Smashed it!")
  end
end)

hook.Add("CutsceneEnded", "tidy", function()
  if boulder then
    play.remove(boulder)
  end
end)

hook.Add("Won", "record", function()
  local key = "best time on " .. scene.current()
  local best = store.load(key, nil)
  if not best or game.time() < best then
    store.save(key, game.time())
    ui.toast(("⏱️ A new record: %.1f seconds"):format(game.time()))
  end
end)
