<scenario name="Daily puzzle" rules="endless" about="Land at every town, in the fewest steps.">
  <!-- Towns keep to six areas that do not touch. Later grades have more of them, and more weather. -->
  <define name="towns">
    <town at="@(8-11,2-6)"/> <town at="@(8-11,8-12)"/>
    <oneof>
      <group>
        <town at="@(2-6,2-6)"/> <group grade="2-7"><town at="@(13-17,8-12)"/></group>
        <group grade="4-7"><town at="@(2-6,8-12)"/></group> <group grade="6-7"><town at="@(13-17,2-6)"/></group>
      </group>
      <group>
        <town at="@(13-17,2-6)"/> <group grade="2-7"><town at="@(2-6,8-12)"/></group>
        <group grade="4-7"><town at="@(13-17,8-12)"/></group> <group grade="6-7"><town at="@(2-6,2-6)"/></group>
      </group>
    </oneof>
    <!-- Weather lies between the towns, where it is in the way. -->
    <group grade="2-7">
      <oneof><weather kind="storm" at="@(7-12,5-9)" radius="2"/><weather kind="thermal" at="@(7-12,5-9)"/></oneof>
    </group>
    <group grade="4-7"><weather kind="thermal" at="@(4-15,6-8)"/></group>
    <group grade="6-7"><weather kind="storm" at="@(5-14,3-11)"/></group>
    <group grade="7"><weather kind="thermal" at="@(5-14,3-11)"/></group>
  </define>

  <shuffle pick="1">
    <map name="rivers" title="Three Rivers" about="Low runs with the rivers, for free." edge="land" gyres="3x1">
      <settile type="ocean" at="@ALL" maxx="0"/>
      <river x="17" y="2-3" dir="W"/> <river x="18" y="7" dir="W"/> <river x="17" y="11-12" dir="W"/>
      <call name="towns"/> <country/>
    </map>
    <map name="islands" title="Stepping Stones" about="Mid turns in four wheels." gyres="2x2" high="SE">
      <clear/> <call name="towns"/> <islands/>
      <settile type="sand" on="blank" beside="land" count="24"/>
    </map>
    <map name="polders" title="Lock and Dyke" about="Mid runs in rows." high="NE">
      <clear/> <channel from="N"/> <channel from="S"/> <channel from="W"/>
      <call name="towns"/> <fill type="field"/>
      <wind layer="mid" pattern="bands"/>
    </map>
    <map name="lakes" title="Lake Country" about="Low sinks towards the water." edge="land" gyres="3x2" high="SE">
      <settile type="water" count="6"/>
      <repeat times="2"><settile type="water" on="blank" beside="water" count="20"/></repeat>
      <call name="towns"/> <fill type="cold-forest"/>
    </map>
    <map name="desert" title="Dry Wells" about="Low is a trade wind, blowing west." edge="land" gyres="2x1">
      <call name="towns"/>
      <settile type="rainforest" on="blank" beside="town" count="10"/> <fill type="sand"/>
      <wind layer="low" pattern="trades"/>
    </map>
    <map name="atoll" title="The Lagoon" about="Mid is one wheel, anticlockwise." high="NE">
      <clear/> <settile type="shallows" at="@ALL" minx="7" maxx="12" miny="6" maxy="8"/>
      <settile type="shallows" on="blank" beside="sea" count="40"/>
      <call name="towns"/> <fill type="rainforest"/>
      <wind layer="mid" pattern="cyclone"/>
    </map>
    <map name="passes" title="The High Passes" about="Low cannot cross the mountains." edge="land" gyres="2x2" high="NE">
      <settile type="snow" count="5"/> <settile type="mountain" on="blank" beside="land" count="16"/>
      <river x="3-16" y="1" dir="S"/> <call name="towns"/> <country/>
    </map>
    <map name="strait" title="The Race" about="Mid is a jet east, whose flanks blow back." high="SE">
      <clear/> <river count="2"/> <call name="towns"/>
      <settile type="ocean" on="blank" beside="sea" count="30"/> <fill type="grassland"/>
      <wind layer="mid" pattern="jet"/>
    </map>
    <map name="coast" title="The Spice Run" about="Mid turns in two long wheels." edge="land" gyres="1x2" high="SE">
      <settile type="ocean" at="@ALL" minx="18"/> <channel from="E"/> <channel from="E"/>
      <call name="towns"/> <fill type="warm-forest"/>
    </map>
    <map name="floes" title="Bergs and Floes" about="Eight small wheels, and ice to stop Low." gyres="4x2">
      <clear/> <call name="towns"/> <settile type="snow" on="blank" count="4"/>
      <settile type="grassland" on="blank" beside="land" count="30"/> <fill type="shallows"/>
    </map>
  </shuffle>
</scenario>
