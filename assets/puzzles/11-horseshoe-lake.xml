<!-- Which way Low goes on the lake depends on which shore is beside it. -->
<scenario name="Horseshoe Lake" rules="puzzle" seed="60"
  about="A lake has two shores, and they run opposite ways.">
  <map title="Horseshoe Lake" edge="land" gyres="2x2">
    <draw>
      WWWtt....,,,....ttWW
      Wtt.....,,,,,.....tW
      t......======..1...t
      .....==========.....
      ....====:::3====..t.
      .t..===:,,,,:===.ttt
      ttt.==:,,tt,,:==..t.
      .t2.==:,tWWt,:==....
      ....==:,,tt,,:==....
      ,,..===:,,,,:===..,,
      ,,,..===,,,,===..,,,
      ,,,,..=,,,,,,=..,,,,
      t,,,,,,,,..,,,,,,,,t
      Wtt,,,,......,,,,ttW
      WWWtt..........ttWWW
    </draw>
    <town at="@(15,2)" name="Farrier"/>
    <town at="@(2,7)" name="Nailby"/>
    <town at="@(11,4)" name="Luckwell"/>
  </map>
</scenario>
