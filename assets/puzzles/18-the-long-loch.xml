<!-- The loch's shore carries the balloon while the tank rests. -->
<scenario name="The Long Loch" rules="puzzle" seed="80" tank="20"
  about="Drift along the shore, and save fuel for the climbs.">
  <map title="The Long Loch" edge="land" gyres="2x1">
    <draw>
      CCCCCCCttt,,,,,,,tCC
      CCCCCtt,,,,,,,====,C
      CCCtt,,,,,,,,=====,t
      CCt,,,t,,,,======,,t
      Ct1,,ttt,,=====,,,,,
      t,,,,,t,,====,,,,t,,
      ,,,,,,,,====wwww2tt,
      ,,,,,,=====,,,,n,,tC
      ,,,,,====,,,,t,n,tCC
      t,,=====,,,,ttt,,tCC
      t,=====,,,,,,t,,,,tC
      ,,====,,....,,,,,,tC
      ,,s=,,,.3....,,,ttCC
      ,,s,,,tt....,,ttCCCC
      ====,tCCtt,,ttCCCCCC
    </draw>
    <town at="@(2,4)" name="Inverlang"/>
    <town at="@(16,6)" name="Kelpie"/>
    <town at="@(8,12)" name="Ardmist"/>
  </map>
</scenario>
