<scenario name="Short hop">
  <map name="home" width="14" height="15">
    <clear/> <river/> <river/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <country/>
  </map>
  <map name="archipelago">
    <stamp count="10" radius="15-18" strength="200" rough="20"/> <oceans above="20"/>
    <settile type="shallows" at="@ALL" on="ocean" beside="blank"/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <settile type="field" at="@ALL" on="blank" beside="town"/>
    <fill type="warm-forest"/>
  </map>
  <map name="inland sea">
    <stamp count="10" radius="58"/> <oceans/>
    <settile type="water" at="@ALL" minx="7" maxx="12" miny="6" maxy="8"/>
    <settile type="water" beside="water" count="12"/>
    <settile type="water" beside="water" count="12"/>
    <settile type="grassland" at="@ALL" on="blank" beside="water"/>
    <channel from="E"/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <fill type="warm-forest"/>
  </map>
  <map name="atoll">
    <settile type="shallows" at="@ALL" minx="4" maxx="15" miny="5" maxy="9"/>
    <settile type="shallows" at="@ALL" minx="7" maxx="12" miny="4" maxy="10"/>
    <settile type="shallows" at="@ALL" beside="shallows"/>
    <settile type="sand" at="@ALL" on="blank" beside="shallows"/>
    <settile type="sand" on="blank" beside="sand" count="35"/>
    <settile type="shallows" at="@ALL" on="sand" minx="8-10" maxx="10" miny="0-4"/>
    <settile type="mountain" at="@ALL" minx="8-9" maxx="11" miny="6" maxy="8"/>
    <settile type="rainforest" at="@ALL" beside="mountain" on="shallows"/>
    <settile type="lava" at="@CENTER"/>
    <settile type="town" on="sand" maxx="8" maxy="6"/>
    <settile type="town" on="sand" minx="11" maxy="6"/>
    <settile type="town" on="sand" maxx="8" miny="8"/>
    <settile type="town" on="sand" minx="11" miny="8"/>
  </map>
</scenario>
