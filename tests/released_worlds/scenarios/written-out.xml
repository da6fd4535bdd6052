<scenario name="Written out">
  <map name="continent">
    <stamp count="9" radius="38-50" strength="90" rough="35"/>
    <stamp count="6" radius="13-16" strength="190" rough="10" bias="high"/>
    <stamp count="2" radius="22-32" strength="125" rough="25" effect="lower"/>
    <stamp count="3" radius="11-16" strength="70" rough="20" effect="lower"/>
    <stamp count="5" radius="11-17" strength="70" rough="20"/>
    <oceans/> <lowlands/> <midlands/> <highlands/> <smooth/>
    <town/>
  </map>
</scenario>
