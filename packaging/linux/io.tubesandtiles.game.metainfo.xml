<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.tubesandtiles.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <!-- scripts/tools/installer-texts.mjs puts the name and the description here. -->
  <launchable type="desktop-id">tubes-and-tiles.desktop</launchable>
  <provides>
    <binary>tubes-and-tiles</binary>
    <binary>tubetile</binary>
    <mediatype>x-scheme-handler/tubesandtiles</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
