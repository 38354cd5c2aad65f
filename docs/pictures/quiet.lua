-- Sends the listening tour's birds away, so that only the rooms are left.
wait(0.1)
sound.setAmbience("birds", 0)
sound.setAmbience("breeze", 0)
