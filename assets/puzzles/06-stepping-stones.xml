<!-- Each landing from High is aimed at the town's upwind neighbour. -->
<scenario name="Stepping Stones" rules="puzzle" seed="66"
  about="Find the tile where Mid blows into the town.">
  <map title="Stepping Stones" edge="land" gyres="2x1">
    <draw>
      ~~~~~~~~~~~~~~~---~~
      ~~~~~~~~~~~~~~-:::-~
      ~~~~~~~~~~~~~-:,tt:-
      ~~~~~~~~~~~~~-:,,t:-
      ~~~~~~~~~---~~-:,,:-
      ~~~~~~~~-:::-~~-3:-~
      ~~~~~~~-:,tt:-~~--~~
      ~~---~~-:,,,:-~~~~~~
      ~-:::-~~-:::-~~--~~~
      -:tt,:-~~---~~-::-~~
      -:t,,,:-~~~~~-2,t:-~
      -:,,,,1-~--~~-:,,:-~
      ~-:,,:-~-::-~~-::-~~
      ~~-::-~~~--~~~~--~~~
      ~~~--~~~~~~~~~~~~~~~
    </draw>
    <town at="@(6,11)" name="Hopover"/>
    <town at="@(14,10)" name="Skipstone"/>
    <town at="@(16,5)" name="Jumpers"/>
  </map>
</scenario>
