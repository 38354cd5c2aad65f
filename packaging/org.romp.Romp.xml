<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-romp-game">
    <comment>Romp game</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.romp.Romp"/>
    <glob pattern="*.romp"/>
  </mime-type>
</mime-info>
