local dice = require("lib.dice")
print(dice.sides, dice.double(4), dice == require("lib/dice"), loads)
dice.sides = 20
print(require("lib.dice").describe(), greet("Bo"))
print(dice.double(nil))
