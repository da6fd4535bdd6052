<!-- The thermal pays for a climb that the tank cannot. -->
<scenario name="Free Lift" rules="puzzle" seed="47" tank="19"
  about="A thermal lifts you to High, and the step burns no fuel.">
  <map title="Free Lift" edge="land" gyres="2x2">
    <draw>
      ~~-:::::::::::::,,MM
      ~~~-::::::::::::,,,M
      ~~~-:,,::1::::::::,,
      ~~-:,,::::::::::::::
      ~~-:,:::::::::,,,:::
      ~-::::::::::,,RR,,::
      ~-:::2:::::,,R==R,::
      ~~-:::::::::,R==R,::
      ~~~-::::::::,,sR,,::
      ~~~~-::::::::,s,::::
      ~~~~-:,,::,,,,s,::::
      ~~~-:,,,,swwwww,::::
      ~~~~-wwwww,3,,,:::::
      ~~~-:,,,:::::::::,,M
      ~~-::::::::::::::,MM
    </draw>
    <town at="@(9,2)" name="Fogshore"/>
    <town at="@(5,6)" name="Mirage"/>
    <town at="@(11,12)" name="Dunefoot"/>
    <weather kind="thermal" at="@(16,9)" radius="2"/>
  </map>
</scenario>
