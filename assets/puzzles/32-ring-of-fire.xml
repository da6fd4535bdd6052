<!-- The volcanoes pay for the climbs from one island to the next. -->
<scenario name="Ring of Fire" rules="puzzle" seed="40" tank="18"
  about="Each volcano gives a free climb.">
  <map title="Ring of Fire" edge="land" gyres="4x2" high="north-east">
    <draw>
      ~~~~~~~~----~~~~~~~~
      ~~---~~-::::-~~---~~
      ~-:::--3,MM,:--:::-~
      -:,,,:-:MLM,:-:,,,:-
      -:MLM:-:,,,,5-:,ML:-
      -:RM1:--::::--:,RM:-
      -:,,:-~~----~~-:,,:-
      ~-::-~~~~--~~~~-::-~
      ~~-----~-::-~-----~~
      ~~-::::-~--~-::::-~~
      ~-:,,,,:-~~-:,,R,:-~
      ~-4RMLM,:--:,MLM,:-~
      ~-:,,MR,:--:,,M,,:-~
      ~~-:::2:-~~-:::::-~~
      ~~~-----~~~~-----~~~
    </draw>
    <town at="@(4,5)" name="Cinder"/>
    <town at="@(6,13)" name="Ashby"/>
    <town at="@(7,2)" name="Obsidian"/>
    <town at="@(2,11)" name="Fumarole"/>
    <town at="@(12,4)" name="Ember"/>
    <weather kind="thermal" at="@(5,11)" radius="1"/>
    <weather kind="thermal" at="@(9,3)" radius="1"/>
    <weather kind="thermal" at="@(17,4)" radius="1"/>
    <weather kind="thermal" at="@(3,4)" radius="1"/>
  </map>
</scenario>
