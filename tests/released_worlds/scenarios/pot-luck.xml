<scenario name="Pot luck">
  <define name="volcano">
    <settile type="lava" on="blank" minx="5" maxx="14" miny="4" maxy="10"/>
    <settile type="mountain" at="@ALL" on="blank" beside="lava"/>
  </define>
  <define name="ports"> <town in="NW"/> <town in="SE"/> </define>

  <map name="home"> <clear/> <river/> <call name="ports"/> <country/> </map>
  <shuffle pick="2">
    <map name="volcanoes">
      <clear/> <repeat times="2-4"> <call name="volcano"/> </repeat>
      <call name="ports"/> <fill type="rainforest"/>
    </map>
    <map name="lowland">
      <clear/> <call name="ports"/>
      <oneof> <islands/> <group> <channel/> <country/> </group> </oneof>
    </map>
    <map name="north"> <continent latitude="70-50"/> <call name="ports"/> </map>
  </shuffle>
</scenario>
