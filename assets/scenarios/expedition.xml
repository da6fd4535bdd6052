<scenario name="Expedition" rules="expedition">
  <map name="home" width="14" height="15">
    <clear/> <river/> <river/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <country/>
  </map>
  <map name="channels">
    <clear/> <channel from="N"/> <channel from="S"/> <channel from="W"/>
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
  <map name="desert">
    <stamp count="8" radius="58"/> <oceans/>
    <channel from="S"/> <river x="9-10" y="7" dir="N"/>
    <settile type="rainforest" at="@ALL" on="blank" beside="water"/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <fill type="sand"/>
  </map>
  <map name="frozen north">
    <stamp count="12" radius="17-22" strength="200" rough="20"/> <oceans/>
    <settile type="snow" at="@ALL" minx="2-6" maxx="13-17" miny="1" maxy="2"/>
    <settile type="snow" beside="snow" count="18" miny="2"/>
    <settile type="mountain" at="@ALL" on="blank" beside="snow"/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <fill type="cold-forest"/>
  </map>
  <map name="delta">
    <fill type="ocean"/>
    <settile type="blank" at="@ALL" minx="2" maxx="17" miny="5" maxy="9"/>
    <settile type="blank" at="@ALL" minx="7" maxx="16" miny="3" maxy="11"/>
    <settile type="blank" at="@ALL" minx="11" maxx="15" miny="2" maxy="12"/>
    <settile type="blank" beside="blank" count="40"/>
    <river x="11" y="7" dir="E"/> <river x="12" y="6" dir="N"/> <river x="12" y="8" dir="S"/>
    <river x="8" y="7" dir="E"/> <river x="5" y="7" dir="E"/>
    <town in="NW"/> <town in="NE"/> <town in="SW"/> <town in="SE"/>
    <fill type="rainforest"/>
  </map>
</scenario>
