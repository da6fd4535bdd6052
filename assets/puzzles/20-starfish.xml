<!-- A second landing, only for fuel, shortens the whole tour. -->
<scenario name="Starfish" rules="puzzle" seed="35" tank="17"
  about="You may land at a town twice.">
  <map title="Starfish" edge="land" gyres="3x1">
    <draw>
      ~~~~~~~~~--~~~~~~~~~
      ~~~~~~~~-::-~~~~~~~~
      ~~~~~~~-:,,:-~~~~~~~
      ~----~~-:,,:-~~----~
      -::::--:,tt,:--::::-
      -3,,,:::,tR,:::,,,:-
      ~-::,,,,tRRt,,,,:4-~
      ~~--::,,tRR2,,::--~~
      ~~~~--:,,tt,,:--~~~~
      ~~~~-:,1,,,,,,:-~~~~
      ~~~~-:,t,::,t,:-~~~~
      ~~~-:,,::--::,,:-~~~
      ~~-:,,:--~~--:,,:-~~
      ~~-:::-~~~~~~-:::-~~
      ~~~---~~~~~~~~---~~~
    </draw>
    <town at="@(7,9)" name="Limpet"/>
    <town at="@(11,7)" name="Urchin"/>
    <town at="@(1,5)" name="Whelk"/>
    <town at="@(17,6)" name="Sea Pink"/>
  </map>
</scenario>
