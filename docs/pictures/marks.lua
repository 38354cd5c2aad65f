sound.setEffect("marks", true)
