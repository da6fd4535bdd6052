<scenario name="Monsoon" about="Out on the trades, back on the rains.">
  <map title="The Spice Coast">
    <continent latitude="25-5"/>
    <river flow="downhill" count="2"/>
    <town name="Lanternport" on="land" beside="sea" to="Far Quay"/>
    <town in="NE"/>
    <wind layer="mid" dir="W" on="sea" miny="10" minx="1"/>
    <wind layer="high" pattern="jet"/>
  </map>
  <map title="The Eye">
    <clear/> <town name="Far Quay" at="@CENTER"/> <town in="SW"/> <islands/>
    <wind layer="mid" pattern="cyclone"/>
  </map>
</scenario>
