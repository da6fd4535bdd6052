<scenario name="Large">
  <map name="continent" width="480" height="360">
    <continent/> <river flow="downhill" count="14"/>
  </map>
</scenario>
