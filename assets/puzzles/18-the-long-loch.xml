<!-- The loch's shore carries the balloon while the tank rests. -->
<scenario name="The Long Loch" rules="puzzle" seed="18" tank="18"
  about="Drift along the shore, and save fuel for the climbs.">
  <map title="The Long Loch" edge="land" gyres="2x2">
    <draw>
      CCCCCCCttt,,,,,,,tCC
      CCCCCtt,,,,,,,====,C
      CCCtt,,,,,,,,=====,t
      CCt,,,t,,,,======,,t
      Ct,,,ttt,,=====,,,,,
      t,,,,,t2,====,,,,t,,
      ,,,,,,,,====wwww,t3,
      ,,,,,,=====,,,,n,,tC
      ,,,,,====,,,,t,n,tCC
      t,,=====,,,,ttt,,tCC
      t,=====,,,,,,t,,,,tC
      ,,====,,....,,,,,,tC
      ,,s=,,,...1..,,,ttCC
      ,,s,,,tt....,,ttCCCC
      ====,tCCtt,,ttCCCCCC
    </draw>
    <town at="@(10,12)" name="Inverlang"/>
    <town at="@(7,5)" name="Kelpie"/>
    <town at="@(18,6)" name="Ardmist"/>
  </map>
</scenario>
