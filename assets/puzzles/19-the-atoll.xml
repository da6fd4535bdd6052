<!-- The tank limits each hop, so the order of the islets matters. -->
<scenario name="The Atoll" rules="puzzle" seed="21" tank="16"
  about="Every landing fills the tank. Nearest is not always best.">
  <map title="The Atoll" edge="land" gyres="3x2">
    <draw>
      ~~~~~~----~~---~~~~~
      ~~~~--::::--:::--~~~
      ~~~-::,RR:--:,R::-~~
      ~~-:R,:::----:1,,:-~
      ~-:,,:---------:R,:-
      -:R,:-----------:,:-
      -:,:-----::-----:,:-
      ~-------:R,:-----::-
      ~--------4:--------~
      -::--------------~~~
      -:,:-----------::-~~
      -:,R::-------::,,:-~
      ~-::2,:::--::,R,:-~~
      ~~--::::,--::3::-~~~
      ~~~~----~~~-----~~~~
    </draw>
    <town at="@(14,3)" name="Copra"/>
    <town at="@(4,12)" name="Cowrie"/>
    <town at="@(13,13)" name="Pearl Key"/>
    <town at="@(9,8)" name="Manta"/>
  </map>
</scenario>
