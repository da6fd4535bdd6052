<scenario name="Short hop">
  <map name="home" width="14" height="15">
    <clear/> <river/> <river/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <country/>
  </map>
  <map name="small islands">
    <clear/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <islands/> <fill type="ocean"/>
  </map>
  <map name="continent">
    <continent/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
  </map>
  <map name="volcano">
    <settile type="sand" at="@ALL" minx="3" maxx="16" miny="2" maxy="12"/>
    <settile type="mountain" at="@ALL" minx="9" maxx="11" miny="6" maxy="8"/>
    <settile type="lava" at="@CENTER"/>
    <settile type="town" at="@(3-7,2-5)"/>
    <settile type="town" at="@(12-16,2-5)"/>
    <settile type="town" at="@(3-7,9-12)"/>
    <settile type="town" at="@(12-16,9-12)"/>
  </map>
</scenario>
