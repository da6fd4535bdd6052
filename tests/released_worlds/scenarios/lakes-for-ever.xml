<scenario name="Lakes for ever" rules="endless">
  <map title="The Lakes" edge="land" gyres="2x2">
    <settile type="water" count="5"/> <settile type="water" on="blank" beside="water" count="16"/>
    <town in="NW"/> <town in="NE"/> <town in="SE"/>
    <group grade="3-7"> <town in="SW"/> <weather kind="thermal" at="@(7-12,5-9)"/> </group>
    <group grade="5-7"> <town/> <town/> </group>
    <country/>
  </map>
</scenario>
