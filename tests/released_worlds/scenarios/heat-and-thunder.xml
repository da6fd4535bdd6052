<scenario name="Heat and thunder">
  <map name="desert">
    <stamp radius="58"/> <oceans/> <town in="NW"/> <town in="SE"/> <fill type="sand"/>
    <weather kind="thermal" on="sand" count="3"/>
  </map>
  <map name="range">
    <continent/> <town in="NE"/> <town in="SW"/>
    <weather kind="storm" on="mountain" count="2" radius="2"/>
  </map>
</scenario>
