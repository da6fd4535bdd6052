<!-- The town in the eye must be reached and left below High. -->
<scenario name="Eye of the Storm" rules="puzzle" seed="70" tank="23"
  about="High cannot reach the eye. What can?">
  <map title="Eye of the Storm" edge="land" gyres="3x2">
    <draw>
      ~~~~~~~------~~~~~~~
      ~~~~~--::::::---~~~~
      ~~~--::,,RR,,:::--~~
      ~~-::,R,:::1::,,::-~
      ~-5,,:::------::4,:-
      -:,R:---~---~~--:::-
      -:,:-~~~-:::-~~~---~
      -::-~~~-:,2,:-~~~--~
      ~--~~~~~-:::-~~~-::-
      ~---~~~~~---~~~-:,:-
      -:::--~~~~~~---:R,:-
      -:,,::------:::,,:-~
      ~-:3,,::::::,R,::-~~
      ~~--:::,,RR,,::--~~~
      ~~~~---::::::--~~~~~
    </draw>
    <town at="@(11,3)" name="Outer Cay"/>
    <town at="@(10,7)" name="Stillwater"/>
    <town at="@(3,12)" name="Galeward"/>
    <town at="@(16,4)" name="Spindrift"/>
    <town at="@(2,4)" name="Lull"/>
    <weather kind="storm" at="@(10,7)" radius="4"/>
    <weather kind="clear" at="@(10,7)" radius="1"/>
  </map>
</scenario>
