<scenario name="Continents">
  <map name="continent">
    <continent/> <town in="NW"/> <town in="SE"/>
  </map>
  <map name="desert">
    <stamp radius="58"/> <oceans/> <channel from="S"/>
    <settile type="rainforest" at="@ALL" on="blank" beside="water"/>
    <town in="NE"/> <town in="SW"/>
    <fill type="sand"/>
  </map>
</scenario>
