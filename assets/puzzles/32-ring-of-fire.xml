<!-- The volcanoes pay for the climbs from one island to the next. -->
<scenario name="Ring of Fire" rules="puzzle" seed="37" tank="21"
  about="Each volcano gives a free climb.">
  <map title="Ring of Fire" edge="land" gyres="3x2">
    <draw>
      ~~~~~~~~----~~~~~~~~
      ~~---~~-::::-~~---~~
      ~-:::--:,MM,:--:::-~
      -:,,3:-:MLM,:-:,,,:-
      -:MLM:-:,,,,:-:,ML:-
      -:RM,:--5:::--:,RM4-
      -:,,:-~~----~~-:,,:-
      ~-::-~~~~--~~~~-::-~
      ~~-----~-::-~-----~~
      ~~-::::-~--~-::::-~~
      ~-:,,,2:-~~-:,,R,:-~
      ~-:RMLM,:--:,MLM,:-~
      ~-:,,MR,:--:,,M,,:-~
      ~~-:::::-~~-:1:::-~~
      ~~~-----~~~~-----~~~
    </draw>
    <town at="@(13,13)" name="Cinder"/>
    <town at="@(6,10)" name="Ashby"/>
    <town at="@(4,3)" name="Obsidian"/>
    <town at="@(18,5)" name="Fumarole"/>
    <town at="@(8,5)" name="Ember"/>
    <weather kind="thermal" at="@(9,3)" radius="1"/>
    <weather kind="thermal" at="@(17,4)" radius="1"/>
    <weather kind="thermal" at="@(3,4)" radius="1"/>
    <weather kind="thermal" at="@(5,11)" radius="1"/>
  </map>
</scenario>
