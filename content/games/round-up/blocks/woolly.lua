-- A sheep that grazes until the game drives it.
block.define({ like = "sheep", label = "Woolly" })

ai.defineSpecies({ id = "woolly", walkSpeed = 0.6, runSpeed = 3 })
ai.add(me, "woolly")
