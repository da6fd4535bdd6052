<!-- Change the seed for another map. -->
<scenario name="Episode" seed="1"
          author="" rules="expedition">
  <prologue who="Mrs Post" face="postmistress">
    This is told before setting off.

    A blank line starts a new page.
  </prologue>
  <map>
    <continent/>
    <town name="Home"/>
    <town name="Halfway" to="Far Shore"
      who="The Baker" face="baker"
      says="Said at the first landing."
      thanks="Said when this mail arrives."/>
    <town name="Far Shore"/>
  </map>
  <epilogue>
    This is told after coming home.
  </epilogue>
</scenario>
