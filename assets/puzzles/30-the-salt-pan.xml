<!-- The thermals break the low roads, so here they are obstacles. -->
<scenario name="The Salt Pan" rules="puzzle" seed="11" tank="39"
  about="A thermal lifts you whether you like it or not.">
  <map title="The Salt Pan" edge="land" gyres="2x2">
    <draw>
      MMM,,,,,tt,,,,,,MMMM
      MM,,,,,,,,,,s,,,,,MM
      M,,,,:::::::s:,,,,,M
      ,,,:::::::::s::::,,,
      ,,::::--:::---::::,,
      t,:::----:-----:::,t
      t,::::--------::::,t
      ,,:::::-----:::::,,,
      ,,eeee-------::::1,,
      ,,,:::---:4---::::,,
      ,,,::::-::::-::::,,,
      M,3,,:::::::n::,,,,t
      MM,,,,,::::,n,,,,,tt
      MMM,,t,,,,,,n,,,,2MM
      MMMM,,,,tt,,,,,,MMMM
    </draw>
    <town at="@(17,8)" name="Brinewell"/>
    <town at="@(17,13)" name="Halite"/>
    <town at="@(2,11)" name="Flamingo"/>
    <town at="@(10,9)" name="Dry Lick"/>
    <weather kind="thermal" at="@(4,10)" radius="2"/>
    <weather kind="thermal" at="@(11,11)" radius="1"/>
    <weather kind="thermal" at="@(15,8)" radius="1"/>
  </map>
</scenario>
