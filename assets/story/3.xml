<scenario name="Episode 3" rules="expedition" seed="1" about="The address has been eaten.">
  <prologue who="The postmistress">One letter, address eaten. Episode 3.</prologue>
  <map from="earth/Europe"/>
  <epilogue face="goat">Meh.</epilogue>
</scenario>
