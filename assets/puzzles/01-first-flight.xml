<!-- Mid alone goes round the pond: the one choice is when to land. -->
<scenario name="First Flight" rules="puzzle" seed="87"
  about="You only choose a height. Mid circles. Low lands at a town.">
  <map title="First Flight" edge="land" gyres="1x1">
    <draw>
      WWWWtt....,,,,..ttWW
      WWWt......,,,,...tWW
      WWt..,,,.........ttW
      Wt..,,,,,..........t
      t...,,,.::::........
      .......:====:...,,..
      ..t...:======2..,,,.
      .ttt..:======:...,,.
      ..t...1======:......
      .......:====:....t..
      ,,......::::....ttt.
      ,,,..............t..
      t,,,....,,,,........
      Wtt....,,,,,,....ttW
      WWWtt...,,,,...ttWWW
    </draw>
    <town at="@(6,8)" name="Millbrook"/>
    <town at="@(13,6)" name="Duckworth"/>
  </map>
</scenario>
