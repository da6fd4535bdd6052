<scenario name="There and back">
  <map name="valley" width="16" height="13">
    <clear/> <river/>
    <town in="NW" name="Firstlight"/> <town in="SE"/>
    <country/>
  </map>
  <map name="mainland">
    <continent/>
    <town in="NE"/> <town in="SW"/>
  </map>
</scenario>
