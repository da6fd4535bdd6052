<scenario name="Every attribute" days="45" tank="120">
  <map name="events" width="18" height="14" gyres="3x2" high="north-east">
    <clear/>
    <waterway x="2-4" y="3" dir="E"/> <river x="9" y="6-9" dir="S"/> <river/>
    <channel from="W"/> <channel/>
    <town in="NW" name="Ålesund"/> <town in="NE"/> <town in="SW" name="Robin's Rest"/> <town in="SE"/> <town/>
    <islands/> <country/>
  </map>
  <map high="east" gyres="1x1">
    <settile type="field" at="@ALL" minx="2-3" maxx="16-17" miny="2" maxy="11-12"/>
    <settile type="mountain" on="field" count="60-90"/>
    <settile type="snow" at="@CENTER"/> <settile type="lava" at="@(4-6,5)"/>
    <settile type="trees" on="field,sand" beside="mountain,snow" count="12"/>
    <settile type="town" on="field"/> <settile type="town" on="trees" count="2"/>
    <fill type="shallows"/>
  </map>
  <map name="heights" high="south-east">
    <stamp/> <stamp effect="lower" count="2-4" radius="10-20" strength="60-90" rough="70" bias="none"/>
    <stamp effect="raise" count="7" bias="high"/>
    <oceans above="3-6"/> <lowlands above="20"/> <midlands above="60-70"/> <highlands above="170"/>
    <smooth passes="1-3"/> <town/> <town/>
  </map>
  <map name="small" width="9" height="8"><continent/><smooth/><town/></map>
</scenario>
