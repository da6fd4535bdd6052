<!-- Storms and the tank close the short ways, and the coast is a long one that is free. -->
<scenario name="Monsoon" rules="puzzle" seed="81" tank="22"
  about="Fuel, storms and thermals. Settle the order first.">
  <map title="Monsoon" edge="land" gyres="3x2">
    <draw>
      :::,MMSSSMMMSSMMMRRR
      ::::,,MMMs,MMMsRRRRR
      :::::,,,,s,,,,s,,RRR
      -:4:,,,,,eees,s,,,RR
      ~-::,,t,,,,,eees,3,R
      ~~-:,ttt,::,,,,s::,,
      ~~~-:,M2::::,,:--:,R
      ~~~-:,M,,::,,:-~-:,R
      ~~~-:,MM,,,,:-~~~-:,
      ~-~~-1,M,ee~-~~---:,
      -:-~-:,R,,:-~~-::--:
      -::-~-:R,,:--~-:,:--
      ~--~~-:,,:-::-~-::-~
      ~~~~~~-::--5,:-~--~~
      ~~~~~~~--~~-:-~~~~~~
    </draw>
    <town at="@(5,9)" name="Cardamom"/>
    <town at="@(7,6)" name="Indigo"/>
    <town at="@(17,4)" name="Teakport"/>
    <town at="@(2,3)" name="Saffron"/>
    <town at="@(11,13)" name="Jute"/>
    <weather kind="storm" at="@(3,7)" radius="2"/>
    <weather kind="storm" at="@(16,12)" radius="2"/>
    <weather kind="thermal" at="@(11,6)" radius="1"/>
    <weather kind="thermal" at="@(9,9)" radius="1"/>
  </map>
</scenario>
