<!-- The way uses all four gyres, and the entry to each sets its ring. -->
<scenario name="Four Polders" rules="puzzle" seed="98"
  about="Choose where you enter a gyre: that picks your ring.">
  <map title="Four Polders" edge="land" gyres="2x2">
    <draw>
      ~~-------~--------~~
      ~-:::::::n::::::::-~
      -:.......n,,,,,,,,:-
      -:.t4....n,,,,,tt,:-
      -:.t.....n,,,,,,t,:-
      -:......2n,,,,,,,,:-
      -:......===,,,,,,,:-
      ~wwwwwww===eeeeeeee~
      -:,,,,,,===.......:-
      -:,,,,,,,s........:-
      -:,t,,,,,s1.....t.:-
      -:,tt,,,,s.....tt3:-
      -:,,,,,,,s........:-
      ~-:::::::s::::::::-~
      ~~-------~--------~~
    </draw>
    <town at="@(10,10)" name="Dykeham"/>
    <town at="@(8,5)" name="Sluice"/>
    <town at="@(17,11)" name="Windpump"/>
    <town at="@(4,3)" name="Tulip End"/>
  </map>
</scenario>
