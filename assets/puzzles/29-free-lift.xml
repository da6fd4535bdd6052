<!-- The thermal pays for a climb that the tank cannot. -->
<scenario name="Free Lift" rules="puzzle" seed="84" tank="20"
  about="A thermal lifts you to High, and the step burns no fuel.">
  <map title="Free Lift" edge="land" gyres="2x1">
    <draw>
      ~~-:::::::::::::,,MM
      ~~~-::::::::::::,,,M
      ~~~-:,,:::::::::::,,
      ~~-:,,:::::::::::3::
      ~~-:,:::::::::,,,:::
      ~-::::::::::,,RR,,::
      ~-::1::::::,,R==R,::
      ~~-:::::::::,R==R,::
      ~~~-:::::2::,,sR,,::
      ~~~~-::::::::,s,::::
      ~~~~-:,,::,,,,s,::::
      ~~~-:,,,,swwwww,::::
      ~~~~-wwwww,,,,,:::::
      ~~~-:,,,:::::::::,,M
      ~~-::::::::::::::,MM
    </draw>
    <town at="@(4,6)" name="Fogshore"/>
    <town at="@(9,8)" name="Mirage"/>
    <town at="@(17,3)" name="Dunefoot"/>
    <weather kind="thermal" at="@(8,5)" radius="2"/>
  </map>
</scenario>
