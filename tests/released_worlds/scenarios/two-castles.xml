<scenario name="Two castles">
  <tile name="castle" like="town" symbol="K" colour="#b0263a"/>
  <tile name="farm" like="field" symbol="f" colour="#e0b070"/>
  <tile name="goldmine" like="mountain" symbol="G" colour="#ffcc00"/>
  <tile name="woods" like="warm-forest" symbol="T" colour="#2f6b3a"/>
  <tile name="marsh" like="grassland" symbol="m" colour="#8a9a7b"/>

  <map name="board" width="19" height="13">
    <!-- The land, with a ragged coast, and the sea round it. -->
    <settile type="grassland" at="@ALL" minx="3" maxx="15" miny="3" maxy="9"/>
    <settile type="grassland" on="blank" beside="grassland" count="26"/>
    <settile type="shallows" at="@ALL" on="blank" beside="land"/>
    <settile type="ocean" at="@ALL" on="blank"/>

    <settile type="castle" at="@(4,4-8)"/>
    <settile type="castle" at="@(14,4-8)"/>
    <settile type="farm" at="@ALL" beside="castle"/>

    <settile type="goldmine" on="grassland" count="2" miny="3" maxy="9" maxx="6"/>
    <settile type="goldmine" on="grassland" count="2" miny="3" maxy="9" minx="12"/>
    <settile type="goldmine" at="@CENTER"/>
    <settile type="marsh" at="@ALL" beside="goldmine" minx="8" maxx="10"/>
    <settile type="marsh" on="grassland" beside="marsh" count="5"/>

    <settile type="woods" on="grassland" count="7"/>
    <settile type="woods" on="grassland" beside="woods" count="14"/>
  </map>
</scenario>
