<!-- Each landing from High is aimed at the town's upwind neighbour. -->
<scenario name="Stepping Stones" rules="puzzle" seed="7"
  about="Find the tile where Mid blows into the town.">
  <map title="Stepping Stones" edge="land" gyres="2x1">
    <draw>
      ~~~~~~~~~~~~~~~---~~
      ~~~~~~~~~~~~~~-:::-~
      ~~~~~~~~~~~~~-:,tt:-
      ~~~~~~~~~~~~~-:,,t:-
      ~~~~~~~~~---~~-:,,:-
      ~~~~~~~~-:::-~~-2:-~
      ~~~~~~~-:,tt:-~~--~~
      ~~---~~-:,,,:-~~~~~~
      ~-:::-~~-3::-~~--~~~
      -:tt,:-~~---~~-::-~~
      -:t,,1:-~~~~~-:,t:-~
      -:,,,,:-~--~~-:,,:-~
      ~-:,,:-~-::-~~-::-~~
      ~~-::-~~~--~~~~--~~~
      ~~~--~~~~~~~~~~~~~~~
    </draw>
    <town at="@(5,10)" name="Hopton"/>
    <town at="@(16,5)" name="Skipsea"/>
    <town at="@(9,8)" name="Jumpers"/>
  </map>
</scenario>
