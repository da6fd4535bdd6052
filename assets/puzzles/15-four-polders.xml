<!-- The way uses all four gyres, and the entry to each sets its ring. -->
<scenario name="Four Polders" rules="puzzle" seed="53"
  about="Choose where you enter a gyre: that picks your ring.">
  <map title="Four Polders" edge="land" gyres="2x2">
    <draw>
      ~~-------~--------~~
      ~-:::::::n::::::::-~
      -:.......n,,,,,,2,:-
      -:.tt....n,,,,,tt,:-
      -:.t.....n,,,,,,t,:-
      -:.......n,,,,,,,,:-
      -:.....3===,,,,,,,:-
      ~wwwwwww===eeeeeeee~
      -:,,,,,,===.......:-
      -:,,,,,,,s........:-
      -:,t,,,,,s....4.t.:-
      -:,tt,,,,s.....tt.:-
      -:,,,,,,1s........:-
      ~-:::::::s::::::::-~
      ~~-------~--------~~
    </draw>
    <town at="@(8,12)" name="Dykeham"/>
    <town at="@(16,2)" name="Sluice"/>
    <town at="@(7,6)" name="Windpump"/>
    <town at="@(14,10)" name="Tulip End"/>
  </map>
</scenario>
