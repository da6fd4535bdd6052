<scenario name="A continent to print">
  <map title="The Westering Lands" width="480" height="360">
    <continent latitude="65-5"/>
    <rain from="W"/>
    <river flow="drainage"/>
    <town count="45" apart="20"/>
  </map>
</scenario>
