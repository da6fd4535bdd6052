<scenario name="Tile rules">
  <map name="block" width="15" height="11">
    <settile type="grassland" at="@ALL" minx="3" maxx="11" miny="3" maxy="7"/>
    <settile type="mountain" at="@CENTER"/>
    <settile type="town" at="@(3,4-6)"/>
  </map>
  <map name="grown" width="15" height="11">
    <settile type="grassland" at="@ALL" minx="3" maxx="11" miny="3" maxy="7"/>
    <settile type="grassland" on="blank" beside="grassland" count="16"/>
    <settile type="sand" at="@ALL" on="blank" beside="grassland"/>
    <settile type="lava" at="@CENTER"/>
    <settile type="mountain" at="@ALL" beside="lava"/>
    <settile type="warm-forest" at="@ALL" on="grassland" beside="mountain"/>
    <settile type="town" on="sand" count="2"/>
  </map>
</scenario>
