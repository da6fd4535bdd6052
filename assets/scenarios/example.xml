<?xml version="1.0" encoding="UTF-8"?>
<!--
  A world of your own. Copy this file, change it, and choose it from the game's list of scenarios.
  If something is wrong, the game names the line. docs/manual/scenarios.md, in the game's source,
  describes every step, and assets/scenario.xsd lets an XML editor complete them.

  A scenario holds 1 to 16 maps, which form the ring from west to east. It may also set the rules'
  numbers, as in days="40" tank="100".

  Tiles: ocean, shallows, water, sand, field, grassland, trees, rainforest, warm-forest,
  cold-forest, mountain, snow, lava and town. A map starts blank, its steps run in order, and
  whatever is still blank at the end becomes ocean.
-->
<scenario name="Example">

  <!-- A map is 8x8 to 20x15 and needs 1 to 6 towns. The first town of the first map is home. -->
  <map name="river valley" width="16" height="13">
    <clear/>                              <!-- Ocean round the edge, blank inside. -->
    <river/>                              <!-- Winds from the middle until it meets something. -->
    <channel from="E"/>                   <!-- Winds inland from the east coast. -->
    <town in="NW" name="Firstlight"/>     <!-- Towns with no name are given one. -->
    <town in="SE"/>
    <country/>                            <!-- What is still blank becomes fields and trees. -->
  </map>

  <!-- settile paints. (0,0) is the north-west corner, and 4-6 is a number from 4 to 6. -->
  <map name="fire island" width="15" height="11" gyres="3x1" high="north-east">
    <settile type="grassland" at="@ALL" minx="3" maxx="11" miny="3" maxy="7"/>
    <settile type="grassland" on="blank" beside="grassland" count="18-24"/>
    <settile type="sand" at="@ALL" on="blank" beside="grassland"/>
    <settile type="lava" at="@CENTER"/>
    <settile type="mountain" at="@ALL" beside="lava"/>
    <settile type="town" at="@(3,4-6)"/>
    <settile type="town" on="sand" minx="10"/>
  </map>

  <!-- continent raises land, then lays its seas, plains, forests and peaks. -->
  <map name="mainland">
    <continent/>
    <town in="NE"/>
    <town in="SW"/>
    <town/>
  </map>

</scenario>
