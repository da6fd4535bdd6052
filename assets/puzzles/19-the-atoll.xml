<!-- The tank limits each hop, so the order of the islets matters. -->
<scenario name="The Atoll" rules="puzzle" seed="61" tank="17"
  about="Every landing fills the tank. Nearest is not always best.">
  <map title="The Atoll" edge="land" gyres="3x1">
    <draw>
      ~~~~~~----~~---~~~~~
      ~~~~--::::--:::--~~~
      ~~~-::,RR:--:,R::-~~
      ~~-:R,:::----::,,:-~
      ~-:,,:---------:R,:-
      -:R,:-----------:,:-
      -4,:-----::-----:,:-
      ~-------:R,:-----::-
      ~--------3:--------~
      -::--------------~~~
      -:,:-----------::-~~
      -:,R::-------::,,:-~
      ~-::,,1::--::,R2:-~~
      ~~--::::,--:::::-~~~
      ~~~~----~~~-----~~~~
    </draw>
    <town at="@(6,12)" name="Copra"/>
    <town at="@(15,12)" name="Cowrie"/>
    <town at="@(9,8)" name="Pearl Key"/>
    <town at="@(1,6)" name="Manta"/>
  </map>
</scenario>
