<!-- To catch Low on the water, the descent starts a tile before it. -->
<scenario name="Spectacles" rules="puzzle" seed="13"
  about="Low is two steps below High. Start down early.">
  <map title="Spectacles" edge="land" gyres="3x1">
    <draw>
      CCCCCttt,,,,ttCCCCCC
      CCCtt,,,,,,,,,ttCCCC
      Ctt,,,,,,t,,,,,,,ttC
      t,,,::,,ttt,,,::,,,t
      ,,:====,,t,,,====:,,
      ,1======,,,,======:,
      ,:======wwww======:,
      ,:======,,,,======:,
      ,,:====2,..,,====:3,
      ,,,,s:,,....,,::,,,,
      t,,,s,,......,,,,,,t
      tswww,...t....,,,ttC
      Cs,,,...ttt...,,ttCC
      ===,,....t...,,tCCCC
      ====,,,,,,,,,ttCCCCC
    </draw>
    <town at="@(1,5)" name="Lensfield"/>
    <town at="@(7,8)" name="Rimside"/>
    <town at="@(18,8)" name="Squint"/>
  </map>
</scenario>
