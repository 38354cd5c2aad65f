-- It scatters the flock, until it is barked at.
block.define({ like = "dog", label = "Fox", paint = "#ff6a14", size = 1.3 })
