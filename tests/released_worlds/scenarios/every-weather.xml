<scenario name="Every weather">
  <map name="drawn" width="14" height="11">
    <clear/> <town in="NW"/> <town in="SE"/> <country/>
    <weather kind="storm" at="@CENTER" radius="1-3"/>
    <draw layer="weather" x="5" y="4">
      t?.s
      ?..t
    </draw>
  </map>
  <map name="filtered">
    <continent/> <town/> <town/>
    <weather kind="storm" at="@ALL" on="mountain" radius="0"/>
    <repeat times="1-2"> <weather kind="thermal" beside="sea" minx="4" maxx="15" miny="2" maxy="12"/> </repeat>
    <weather kind="clear" count="2-4"/>
  </map>
</scenario>
