<scenario name="Rain shadow">
  <map title="The Divide">
    <stamp count="12" radius="45" strength="50"/>
    <stamp count="8" radius="14" strength="170" at="@(9-10,3-11)"/>
    <rain from="W"/>
    <oceans/> <lowlands/> <midlands/> <highlands/>
    <river flow="drainage" count="2"/>
    <town count="4" apart="4"/>
  </map>
</scenario>
