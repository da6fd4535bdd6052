<!-- The thermals break the low roads, so here they are obstacles. -->
<scenario name="The Salt Pan" rules="puzzle" seed="37" tank="32"
  about="A thermal lifts you whether you like it or not.">
  <map title="The Salt Pan" edge="land" gyres="2x2">
    <draw>
      MMM,,,,,tt,,,,,,MMMM
      MM,,,,,,,,,,s,,,,,MM
      M,,,,:::::::s:,,,,,M
      ,,,:::::::::s::::,,,
      ,,:::3--:::---::::,,
      t,:::----:-----1::,t
      t,::::--------::::,t
      ,,:::::-----:::::,,,
      ,,eeee-------:::::,,
      ,,,:::---::---::::,,
      ,,,::::-::::-::::,,,
      M,,,,:::::::n2:,,,,t
      MM,,,,,:4::,n,,,,,tt
      MMM,,t,,,,,,n,,,,,MM
      MMMM,,,,tt,,,,,,MMMM
    </draw>
    <town at="@(15,5)" name="Brinewell"/>
    <town at="@(13,11)" name="Halite"/>
    <town at="@(5,4)" name="Flamingo"/>
    <town at="@(8,12)" name="Dry Lick"/>
    <weather kind="thermal" at="@(5,7)" radius="2"/>
    <weather kind="thermal" at="@(13,3)" radius="1"/>
    <weather kind="thermal" at="@(16,7)" radius="1"/>
  </map>
</scenario>
