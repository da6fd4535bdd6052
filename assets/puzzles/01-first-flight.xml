<!-- Mid alone circles to the far bank: the one choice is when to land. -->
<scenario name="First Flight" rules="puzzle" seed="92"
  about="Mid circles. Low on a town lands.">
  <map title="First Flight" edge="land" gyres="1x1">
    <draw>
      WWWWtt....,,,,..ttWW
      WWWt......,,,,...tWW
      WWt..,,,.........ttW
      Wt..,,,,,..........t
      t...,,,.::::........
      .......:====:...,,..
      ..t...:======:..,,,.
      .ttt..1======2...,,.
      ..t...:======:......
      .......:====:....t..
      ,,......::::....ttt.
      ,,,..............t..
      t,,,....,,,,........
      Wtt....,,,,,,....ttW
      WWWtt...,,,,...ttWWW
    </draw>
    <town at="@(6,7)" name="Millpond"/>
    <town at="@(13,7)" name="Duckworth"/>
  </map>
</scenario>
