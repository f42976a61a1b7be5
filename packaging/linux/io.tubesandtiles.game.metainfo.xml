<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.tubesandtiles.game</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Tubes and Tiles</name>
  <name xml:lang="zh-CN">试管与方块</name>
  <summary>Water Sort and the sliding number puzzle</summary>
  <summary xml:lang="zh-CN">水排序与数字华容道</summary>
  <description>
    <p>
      Two classic puzzles in one app, with no adverts and no network. Each has a journey of levels
      through six worlds, and a puzzle for every day.
    </p>
    <p xml:lang="zh-CN">两款经典益智游戏合为一个应用，没有广告，也不联网。每款都有穿越六个世界的关卡之旅和每日一题。</p>
    <p>It saves every move, gives hints when asked, and solves a level of another game from a screenshot.</p>
    <p xml:lang="zh-CN">每一步都会自动保存，需要时给出提示，还能从截图读取并求解其他游戏的关卡。</p>
  </description>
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
