<scenario name="Short round" rules="round">
  <map from="expedition/home"/>
  <fork>
    <map from="expedition/polders"/>
    <map title="The Sands"> <clear/> <repeat times="4"> <town/> </repeat> <fill type="sand"/> </map>
  </fork>
  <map from="earth/Japan" title="The Last Leg"/>
</scenario>
