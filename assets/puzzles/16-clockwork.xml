<!-- Short arcs of many gyres beat a full turn of any one. -->
<scenario name="Clockwork" rules="puzzle" seed="97"
  about="Small gyres mesh like cogs. Go from tooth to tooth.">
  <map title="Clockwork" edge="land" gyres="3x2">
    <draw>
      ~~---~~~~~~~~~~--~~~
      ~-:::-~~~---~~-::-~~
      -:CCt:-~-:::--:,,:-~
      -:C1,,:-:,tC:-:,tC:-
      -:,,,:--:,,t:-:,,C:-
      ~-:::-~~-:,,:--:2:-~
      ~~---~--~-::-~~---~~
      ~~~~~-:4-~--~---~~~~
      ~--~-:,,:-~~-:::-~~~
      -::--:,t,:--:,,,:-~~
      :,,:-:tC,:-:,,tC,:-~
      :t,:--:::--:,tCCt,:-
      -::-~~---~~-:,,,,3-~
      ~--~~~~~~~~~-::::-~~
      ~~~~~~~~~~~~~----~~~
    </draw>
    <town at="@(3,3)" name="Pinion"/>
    <town at="@(16,5)" name="Ratchet"/>
    <town at="@(17,12)" name="Pallet"/>
    <town at="@(7,7)" name="Mainspring"/>
  </map>
</scenario>
