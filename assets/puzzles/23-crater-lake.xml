<!-- Low stops at the rim, so the way into the crater is on a higher wind. -->
<scenario name="Crater Lake" rules="puzzle" seed="45" tank="21"
  about="Inside the rim, Low runs down to the lake.">
  <map title="Crater Lake" edge="land" gyres="2x2">
    <draw>
      ~~~~~~--------~~~~~~
      ~~~~--::::::::--~~~~
      ~~~-::,,ttttt,::-~~~
      ~~-:,,,MMMMMM,,,4-~~
      ~-:,,tMMC,,CMMt,,:-~
      -:,,tMM,,,,,2MMt,,:-
      -:,,tM,,====,,Mt,,:-
      -:,,,M,,=====eeeeee~
      -:,,tM,,====,,Mt,,:-
      -:,,tMM,3,,,,MMt,,:-
      ~-:1,tMMC,,CMMt,,:-~
      ~~-:,,,MMMMMM,,,:-~~
      ~~~-::,,ttttt,::-~~~
      ~~~~--::::::::--~~~~
      ~~~~~~--------~~~~~~
    </draw>
    <town at="@(3,10)" name="Rimrock"/>
    <town at="@(12,5)" name="Caldera"/>
    <town at="@(8,9)" name="Pumice"/>
    <town at="@(16,3)" name="Tuff"/>
  </map>
</scenario>
