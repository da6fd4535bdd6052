<!-- Storms and the tank close the short ways, and the river opens one. -->
<scenario name="Monsoon" rules="puzzle" seed="38" tank="22"
  about="Fuel, storms and thermals. Settle the order first.">
  <map title="Monsoon" edge="land" gyres="2x2">
    <draw>
      :::,MMSSSMMMSSMMMRRR
      ::::,,MMMs,MMMsRRRRR
      :::::,,,,s,,,,s,,RRR
      -::1,,,,,eees,s,3,RR
      ~-::,,t,,,,,eees,,,R
      ~~-:,ttt,::,,,,s::,,
      ~~~-:,M,:::4,,:--:,R
      ~~~-:,M,,::,,:-~-:,R
      ~~~-:,MM,,,,:-~~~-:,
      ~-~~-:,M,ee~-~~---:,
      -:-~-:,R,,:-~~-::--:
      -::-~-:R,,:--~-:,:--
      ~--~~-:,,:-::-~-::-~
      ~~~~~~-2:--:5:-~--~~
      ~~~~~~~--~~-:-~~~~~~
    </draw>
    <town at="@(3,3)" name="Cardamom"/>
    <town at="@(7,13)" name="Indigo"/>
    <town at="@(16,3)" name="Teakport"/>
    <town at="@(11,6)" name="Saffron"/>
    <town at="@(12,13)" name="Jute"/>
    <weather kind="storm" at="@(3,10)" radius="2"/>
    <weather kind="storm" at="@(10,10)" radius="2"/>
    <weather kind="thermal" at="@(15,10)" radius="1"/>
    <weather kind="thermal" at="@(6,4)" radius="1"/>
  </map>
</scenario>
