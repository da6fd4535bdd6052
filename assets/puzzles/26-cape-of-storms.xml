<!-- The best way goes through the storm at Low, and not round it. -->
<scenario name="Cape of Storms" rules="puzzle" seed="36" tank="27"
  about="A storm only stops High. You can slip under it.">
  <map title="Cape of Storms" edge="land" gyres="3x1">
    <draw>
      -:,,::::,,,,,,ttWWt:
      -:,,,:::,,MM,,,ttt,:
      ~-:,,,,,,MMMM,,,,,:-
      ~~wwwwwwwwMM,,,,,,:-
      ~~-:,2,,,,,,,,s,,:-~
      ~~-:,,..,,t,,,eee-~~
      ~~~-:....ttt3,,,:-~~
      ~~~-:,..,,t,,,,:-~~~
      ~~~~-:,,,,,,,,:-~--~
      ~~~~-:,,MM,,,:-~-::-
      ~--~~-:,,M,,:-~-:4t:
      -::-~~-1,,,:-~~-:,,:
      -:,:-~~-:,:-~~~~-::-
      ~-::-~~~-:-~~~~~~--~
      ~~--~~~~~-~~~~~~~~~~
    </draw>
    <town at="@(7,11)" name="Good Cheer"/>
    <town at="@(5,4)" name="Wrack Bay"/>
    <town at="@(12,6)" name="Petrel"/>
    <town at="@(17,10)" name="Stormont"/>
    <weather kind="storm" at="@(9,8)" radius="3"/>
    <weather kind="storm" at="@(7,2)" radius="2"/>
  </map>
</scenario>
