<scenario name="Expedition" rules="expedition" tank="100" about="Seven of eighteen regions, with parcels and airdrops.">
  <!-- Towns keep to areas that do not touch, away from the edges. -->
  <define name="four towns">
    <town at="@(3-7,2-6)"/> <town at="@(12-16,2-6)"/> <town at="@(3-7,8-12)"/> <town at="@(12-16,8-12)"/>
  </define>
  <define name="four or five towns">
    <town at="@(3-7,2-6)"/> <town at="@(13-16,2-6)"/> <town at="@(3-7,8-12)"/> <town at="@(13-16,8-12)"/>
    <repeat times="0-1"><town at="@(9-11,3-11)"/></repeat>
  </define>
  <define name="three or four towns">
    <town at="@(3-7,2-6)"/> <town at="@(12-16,2-6)"/> <town at="@(12-16,8-12)"/>
    <repeat times="0-1"><town at="@(3-7,8-12)"/></repeat>
  </define>
  <define name="triangle of towns">
    <town at="@(3-7,2-6)"/> <town at="@(12-16,2-6)"/> <town at="@(10-15,9-12)"/>
    <repeat times="0-1"><town at="@(3-7,8-12)"/></repeat>
  </define>

  <!-- Each map has its ground and towns, and then its air. -->
  <map name="home" title="The Home Counties" about="Mid circles, and Low finds the towns.">
    <stamp count="7" radius="34-46" strength="130"/> <stamp count="4" radius="12-20" effect="lower"/>
    <oceans above="24"/> <settile type="shallows" on="blank" beside="sea" count="7"/>
    <settile type="mountain" at="@(9-10,6)"/> <settile type="mountain" beside="mountain" count="2"/>
    <river x="7" y="6-7" dir="W"/> <river x="10-11" y="8" dir="S"/>
    <call name="three or four towns"/>
    <settile type="warm-forest" on="blank" count="12"/> <country/>
  </map>

  <!-- Gentle -->
  <shuffle pick="2">
    <map name="rivers" title="The Meanders" about="Low rides the rivers west, for free." edge="land" gyres="4x1">
      <settile type="ocean" at="@ALL" maxx="0"/>
      <repeat times="3"><settile type="ocean" on="blank" beside="ocean" count="8"/></repeat>
      <river x="17" y="2-3" dir="W"/> <river x="18" y="7" dir="W"/> <river x="17" y="11-12" dir="W"/>
      <call name="four or five towns"/>
      <settile type="warm-forest" on="blank" beside="water" count="30"/> <country/>
    </map>
    <map name="channels" title="The Narrows" about="Low takes the tide west, up the strait." gyres="2x1" high="NE">
      <fill type="ocean"/> <settile type="blank" at="@ALL" minx="3" maxx="16" miny="4" maxy="10"/>
      <settile type="blank" at="@ALL" minx="8" maxx="11" miny="1" maxy="13"/>
      <repeat times="3"><settile type="blank" on="sea" beside="blank" count="24" miny="2" maxy="12"/></repeat>
      <!-- A forked strait makes sure of three islands, wherever the channel wanders. -->
      <settile type="shallows" at="@ALL" miny="7" maxy="7"/>
      <settile type="shallows" at="@ALL" minx="9-10" maxx="10" maxy="6"/>
      <settile type="shallows" on="blank" beside="shallows" count="16"/> <channel from="S"/>
      <call name="four or five towns"/>
      <country/>
      <wind layer="low" dir="W" on="shallows" miny="6"/>
    </map>
    <map name="small islands" title="The Scatterlings" about="Mid is one great wheel, clockwise." high="SE">
      <clear/> <call name="triangle of towns"/> <islands/>
      <settile type="shallows" at="@ALL" on="blank" beside="land"/>
      <settile type="sand" on="blank" count="5"/>
      <wind layer="mid" pattern="anticyclone"/>
    </map>
    <map name="polders" title="The Polders" about="Mid runs in rows. Canals run north." high="SE">
      <settile type="water" at="@ALL" miny="5" maxy="5"/> <settile type="water" at="@ALL" miny="9" maxy="9"/>
      <draw x="6">n n n n n n n n n n n n n n</draw> <draw x="10">n n n n n n n n n n n n n n</draw>
      <draw x="14">n n n n n n n n n n n n n n</draw>
      <stamp radius="44-56"/> <oceans above="6"/>
      <call name="four or five towns"/>
      <fill type="field"/>
      <wind layer="mid" pattern="bands"/>
    </map>
    <map name="trade coast" title="The Trade Coast" about="Mid goes west; Low, south over palms." edge="land" high="NE">
      <settile type="rainforest" at="@ALL" minx="7" maxx="9" maxy="8"/>
      <settile type="rainforest" at="@ALL" minx="10" maxx="12" miny="6"/>
      <repeat times="2"><settile type="sand" on="blank" beside="land" count="22"/></repeat>
      <settile type="sand" at="@ALL" on="blank" beside="land"/> <fill type="ocean"/>
      <call name="four towns"/>
      <wind layer="mid" pattern="trades"/> <wind layer="low" dir="S" on="rainforest"/>
    </map>
    <map name="lakeland" title="The Lakes" about="Low sinks to a lake; Mid blows off it." edge="land" gyres="1x1" high="SE">
      <settile type="water" count="11" minx="1" maxx="18"/>
      <repeat times="2"><settile type="water" on="blank" beside="water" count="26"/></repeat>
      <call name="four or five towns"/>
      <settile type="cold-forest" on="blank" count="130"/> <fill type="grassland"/>
      <!-- The gyre is left round the rim, or some seeds would need much repair. -->
      <wind layer="mid" pattern="sea-breeze" minx="2" maxx="17" miny="2" maxy="12"/>
    </map>
  </shuffle>

  <!-- Middling -->
  <shuffle pick="3">
    <map name="desert" title="The Great Sands" about="Thermals lift you to High, for free." edge="land" gyres="2x1">
      <settile type="water" at="@(8-11,5-9)"/> <repeat times="2"><settile type="water" beside="water" count="2"/></repeat>
      <town at="@(3-7,2-6)"/> <town at="@(3-7,8-12)"/> <town at="@(12-16,8-12)"/> <town at="@(12-16,2-6)"/>
      <settile type="rainforest" at="@ALL" on="blank" beside="water,town"/> <fill type="sand"/>
      <wind layer="low" pattern="trades"/> <weather kind="thermal" on="sand" count="3" minx="3" maxx="16"/>
    </map>
    <map name="atoll" title="The Atoll" about="A cyclone: Mid turns anticlockwise." high="NE">
      <settile type="shallows" at="@ALL" minx="6" maxx="13" miny="6" maxy="8"/>
      <repeat times="3"><settile type="shallows" on="blank" beside="sea" count="19"/></repeat>
      <settile type="sand" at="@ALL" on="blank" beside="sea"/>
      <settile type="rainforest" on="blank" beside="sand" count="30"/>
      <settile type="shallows" at="@ALL" on="land" minx="9-10" maxx="10"/> <fill type="ocean"/>
      <call name="four or five towns"/>
      <wind layer="mid" pattern="cyclone"/> <weather kind="storm" at="@CENTER" radius="2"/>
    </map>
    <map name="delta" title="The Delta" about="Low runs out to sea; Mid blows ashore." edge="land" high="E">
      <settile type="ocean" at="@ALL" maxy="3"/>
      <draw x="2" y="1">
        ??????::n::??????
        ??::n:::n:::n::??
        n:::n:::n:::n:::n
        nw??n???n???n??en
        ?nw?nw??n??en?en?
        ??nw?n??n??n?en??
        ???nwnw?n?enen???
        ??????nwnen??????
      </draw>
      <draw x="10" y="9">n n n n n n</draw> <river x="1" y="10-13" dir="E"/>
      <settile type="ocean" on="blank,sand" beside="sea" count="6"/>
      <call name="four or five towns"/>
      <settile type="rainforest" at="@ALL" on="blank" beside="water"/> <fill type="field"/>
      <wind layer="mid" pattern="sea-breeze"/> <weather kind="storm" on="water" count="2"/>
    </map>
    <map name="box canyon" title="Box Canyon" about="In the box, Low is south, Mid north." edge="land" high="SE">
      <settile type="sand" at="@ALL" minx="7" maxx="12" miny="4"/>
      <repeat times="2"><settile type="sand" on="blank" beside="sand" count="16"/></repeat>
      <fill type="mountain"/>
      <call name="triangle of towns"/>
      <wind layer="mid" pattern="cyclone"/>
      <wind layer="low" dir="S" minx="8" maxx="11" maxy="13"/> <wind layer="mid" dir="N" minx="8" maxx="11" miny="4"/>
      <weather kind="thermal" on="mountain" count="4" radius="0"/>
    </map>
    <map name="inland sea" title="The Inland Sea" about="Low rounds the shore, against Mid." edge="land">
      <settile type="water" at="@ALL" minx="6" maxx="13" miny="6" maxy="8"/>
      <repeat times="4"><settile type="water" on="blank" beside="water" count="18"/></repeat>
      <call name="four towns"/>
      <settile type="grassland" at="@ALL" on="blank" beside="water"/> <fill type="warm-forest"/>
      <wind layer="mid" pattern="anticyclone"/> <weather kind="storm" on="water" count="3"/>
    </map>
    <map name="steppe" title="The Steppe" about="High joins a jet. Low drifts west." edge="land" gyres="4x1">
      <settile type="warm-forest" count="5"/> <settile type="trees" beside="warm-forest" count="14"/>
      <call name="triangle of towns"/>
      <fill type="grassland"/>
      <wind layer="high" pattern="jet"/>
      <weather kind="thermal" count="6" radius="0" minx="3" maxx="16" miny="2" maxy="12"/>
    </map>
    <map name="monsoon coast" title="The Monsoon Coast" about="Low blows ashore, into the rain." edge="land" gyres="2x1" high="NE">
      <settile type="rainforest" at="@ALL" maxy="2"/> <settile type="rainforest" at="@ALL" minx="8" maxx="11" maxy="9"/>
      <repeat times="4"><settile type="rainforest" on="blank" beside="land" count="16"/></repeat>
      <settile type="mountain" maxy="1" count="26"/> <fill type="ocean"/>
      <call name="four towns"/>
      <wind layer="low" pattern="sea-breeze" on="sea"/>
      <weather kind="storm" on="rainforest" beside="sea" count="4"/>
    </map>
  </shuffle>

  <!-- Hard -->
  <shuffle pick="2">
    <map name="storm range" title="The Storm Range" about="Storms bar High. Cross them at Mid." edge="land" gyres="1x2" high="SE">
      <settile type="snow" at="@ALL" minx="10" maxx="11" maxy="7"/> <settile type="snow" at="@ALL" minx="8" maxx="9" miny="7"/>
      <repeat times="2"><settile type="mountain" on="blank" beside="land" count="24"/></repeat>
      <call name="three or four towns"/>
      <settile type="cold-forest" at="@ALL" on="blank" beside="mountain"/> <country/>
      <weather kind="storm" on="snow" count="7"/>
    </map>
    <map name="volcanoes" title="The Ring of Fire" about="Hot slopes throw you up to High." gyres="1x1" high="NE">
      <settile type="lava" at="@(4-6,3-5)"/> <settile type="lava" at="@(13-15,3-5)"/>
      <settile type="lava" at="@(4-7,10-11)"/> <settile type="lava" at="@(12-15,10-11)"/>
      <settile type="mountain" at="@ALL" beside="lava"/>
      <settile type="sand" at="@ALL" on="blank" beside="mountain"/>
      <settile type="rainforest" on="blank" beside="sand" count="30"/> <fill type="ocean"/>
      <call name="four towns"/>
      <weather kind="thermal" at="@ALL" on="mountain" radius="0"/>
    </map>
    <map name="pack ice" title="The Pack Ice" about="Bergs stop Low. Blizzards stop High." high="NE">
      <clear/> <call name="four or five towns"/>
      <settile type="snow" on="blank" count="16"/>
      <settile type="grassland" on="blank" beside="land" count="40"/> <fill type="shallows"/>
      <wind layer="mid" pattern="bands"/> <weather kind="storm" count="4"/>
    </map>
    <map name="fjords" title="The Fjords" about="Low runs in one side, out the other." edge="land" gyres="1x2">
      <settile type="ocean" at="@ALL" miny="13"/> <settile type="ocean" at="@ALL" minx="3" maxx="4" miny="2-6"/>
      <settile type="ocean" at="@ALL" minx="9" maxx="10" miny="1-4"/> <settile type="ocean" at="@ALL" minx="15" maxx="16" miny="2-6"/>
      <settile type="ocean" on="blank" beside="sea" count="22"/>
      <settile type="cold-forest" on="blank" beside="sea" count="36"/> <fill type="mountain"/>
      <call name="four towns"/>
      <weather kind="storm" on="mountain" count="5"/>
    </map>
    <map name="roaring forties" title="The Roaring Forties" about="Mid roars east; its flanks blow back." edge="land" high="NE">
      <call name="four or five towns"/>
      <settile type="snow" at="@ALL" miny="14"/> <settile type="mountain" on="blank" beside="snow" count="9"/>
      <settile type="cold-forest" on="blank" beside="land" count="26"/>
      <wind layer="mid" pattern="jet"/> <weather kind="storm" count="4" minx="3" maxx="16"/>
    </map>
  </shuffle>
</scenario>
