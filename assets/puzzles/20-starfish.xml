<!-- A second landing, only for fuel, shortens the whole tour. -->
<scenario name="Starfish" rules="puzzle" seed="19" tank="16"
  about="You may land at a town twice.">
  <map title="Starfish" edge="land" gyres="3x1">
    <draw>
      ~~~~~~~~~--~~~~~~~~~
      ~~~~~~~~-::-~~~~~~~~
      ~~~~~~~-:,,:-~~~~~~~
      ~----~~-:,,:-~~----~
      -::::--:,tt,:--:::4-
      -:,3,:::,tR,:::,,,:-
      ~-::,,,,tRR2,,,,::-~
      ~~--::,,tRRt,,::--~~
      ~~~~--:,1tt,,:--~~~~
      ~~~~-:,,,,,,,,:-~~~~
      ~~~~-:,t,::,t,:-~~~~
      ~~~-:,,::--::,,:-~~~
      ~~-:,,:--~~--:,,:-~~
      ~~-:::-~~~~~~-:::-~~
      ~~~---~~~~~~~~---~~~
    </draw>
    <town at="@(8,8)" name="Limpet"/>
    <town at="@(11,6)" name="Urchin"/>
    <town at="@(3,5)" name="Whelk"/>
    <town at="@(18,4)" name="Sea Pink"/>
  </map>
</scenario>
