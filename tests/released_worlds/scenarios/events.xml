<scenario name="Events">
  <map name="rivers" width="14" height="15">
    <clear/> <river/> <river/> <town in="NW"/> <town in="SE"/> <country/>
  </map>
  <map name="channels">
    <clear/> <channel from="N"/> <channel from="S"/> <channel from="W"/>
    <town in="NE"/> <town in="SW"/> <country/>
  </map>
  <map name="islands">
    <clear/> <town/> <town/> <town/> <town/> <islands/>
  </map>
</scenario>
