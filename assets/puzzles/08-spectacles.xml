<!-- To catch Low on the water, the descent starts a tile before it. -->
<scenario name="Spectacles" rules="puzzle" seed="11"
  about="Low is two steps below High. Start down early.">
  <map title="Spectacles" edge="land" gyres="2x1">
    <draw>
      CCCCCttt,,,,ttCCCCCC
      CCCtt,,,,,,,,,ttCCCC
      Ctt,,,,,,t,,,,,,,ttC
      t,,,::1,ttt,,,::,,,t
      ,,:====,,t,,,====:,,
      ,:======,,,,======:,
      ,:======wwww======:,
      ,:======,,,,======:,
      ,,:====,3..,,====:,,
      ,,,,s:,,....,,::,,,,
      t,,,s,,......,,,,,,t
      tswww,...t....,,,ttC
      Cs,,,...ttt...,,2tCC
      ===,,....t...,,tCCCC
      ====,,,,,,,,,ttCCCCC
    </draw>
    <town at="@(6,3)" name="Lensfield"/>
    <town at="@(16,12)" name="Rimside"/>
    <town at="@(8,8)" name="Squint"/>
  </map>
</scenario>
