<scenario name="Earth expedition" days="80" rules="expedition">
  <map from="earth/Europe"/>
  <map from="earth/Arabia"/>
  <map from="earth/India"/>
  <map from="earth/Indochina"/>
  <map from="earth/Japan"/>
  <map from="earth/Hawaii"/>
  <map from="earth/The Far West"/>
  <map from="earth/The Eastern States"/>
  <map from="earth/The North Atlantic"/>
</scenario>
