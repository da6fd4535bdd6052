<!-- The town in the eye must be approached below High. -->
<scenario name="Eye of the Storm" rules="puzzle" seed="14" tank="28"
  about="High cannot get through to the eye. What can?">
  <map title="Eye of the Storm" edge="land" gyres="3x2" high="north-east">
    <draw>
      ~~~~~~~------~~~~~~~
      ~~~~~--::::::---~~~~
      ~~~--::,,RR5,:::--~~
      ~~-::,R,::::::,,:3-~
      ~-:,,4::------::,,:-
      -:,R:---~---~~--:::-
      -:,:-~~~-:::-~~~---~
      -::-~~~-:,2,:-~~~--~
      ~--~~~~~-:::-~~~-::-
      ~---~~~~~---~~~-:,:-
      -:::--~~~~~~---:R,:-
      -:,,::------:::,,:-~
      ~-::,,::::::,R1::-~~
      ~~--:::,,RR,,::--~~~
      ~~~~---::::::--~~~~~
    </draw>
    <town at="@(14,12)" name="Outer Cay"/>
    <town at="@(10,7)" name="Stillwater"/>
    <town at="@(17,3)" name="Galeward"/>
    <town at="@(5,4)" name="Spindrift"/>
    <town at="@(11,2)" name="Lull"/>
    <weather kind="storm" at="@(10,7)" radius="4"/>
    <weather kind="clear" at="@(10,7)" radius="1"/>
  </map>
</scenario>
