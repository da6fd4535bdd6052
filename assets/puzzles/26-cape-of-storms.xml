<!-- The best way goes through the storm at Low, and not round it. -->
<scenario name="Cape of Storms" rules="puzzle" seed="52" tank="28"
  about="A storm only stops High. You can slip under it.">
  <map title="Cape of Storms" edge="land" gyres="3x1">
    <draw>
      -:,,::::,,,,,,ttWWt:
      -:,,,:::,,MM,,,ttt,:
      ~-:,,,,,,MMMM,,,,,:-
      ~~wwwwwwwwMM,,,,4,:-
      ~~-:,,,,,,,,,,s,,:-~
      ~~-:,,..,,t,,,eee-~~
      ~~~-:....ttt,2,,:-~~
      ~~~-:,..,,t,,,,:-~~~
      ~~~~-:1,,,,,,,:-~--~
      ~~~~-:,,MM,,,:-~-::-
      ~--~~-:,,M,,:-~-:,t:
      -::-~~-:,,,:-~~-:,,:
      -:3:-~~-:,:-~~~~-::-
      ~-::-~~~-:-~~~~~~--~
      ~~--~~~~~-~~~~~~~~~~
    </draw>
    <town at="@(6,8)" name="Good Cheer"/>
    <town at="@(13,6)" name="Wrack Bay"/>
    <town at="@(2,12)" name="Petrel"/>
    <town at="@(16,3)" name="Stormhold"/>
    <weather kind="storm" at="@(8,4)" radius="3"/>
    <weather kind="storm" at="@(14,9)" radius="2"/>
  </map>
</scenario>
