return {
  ["list"] = { 1, 2.5, "three\n", true, { deep = Vec(1, 2, 3) } },
  ["saved game: one"] = {
    checkpoint = { x = 1.0, y = 0.0, yaw = 90.0, z = 2.0 },
    data = { key = "brass" },
    level = "cellar",
    lives = 2,
    score = 40.0,
  },
  ["visits"] = 6,
}
