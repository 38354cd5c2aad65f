-- The player.
block.define({ like = "dog", label = "Collie" })
