<scenario name="Large">
  <map name="continent" width="480" height="360"><continent/></map>
</scenario>
