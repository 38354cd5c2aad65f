-- The player.
block.define({ like = "dog", label = "Collie", size = 1.5 })
