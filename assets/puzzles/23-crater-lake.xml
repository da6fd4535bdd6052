<!-- The rim cuts Low in two: the way in and out is aloft. -->
<scenario name="Crater Lake" rules="puzzle" seed="15" tank="30"
  about="Inside the rim, Low runs down to the lake.">
  <map title="Crater Lake" edge="land" gyres="2x2">
    <draw>
      ~~~~~~--------~~~~~~
      ~~~~--::::::::--~~~~
      ~~~-::,,ttttt,::-~~~
      ~~-:,,,MMMMMM,,,:-~~
      ~-:,,tMMC,,CMMt,,:-~
      -:4,tMM,,,,,,MMt,,:-
      -:,,tM,,====,,Mt,,3-
      -:,,,M,,=====eeeeee~
      -:,,tM2,====,,Mt,,:-
      -:,,tMM,,,,,,MMt,,:-
      ~-:,,tMMC,,CMMt,,:-~
      ~~-:,,,MMMMMM1,,:-~~
      ~~~-::,,ttttt,::-~~~
      ~~~~--::::::::--~~~~
      ~~~~~~--------~~~~~~
    </draw>
    <town at="@(13,11)" name="Rimrock"/>
    <town at="@(6,8)" name="Caldera"/>
    <town at="@(18,6)" name="Pumice"/>
    <town at="@(2,5)" name="Tuff"/>
  </map>
</scenario>
