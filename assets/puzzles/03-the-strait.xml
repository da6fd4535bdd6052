<!-- Only High crosses to the far shore, and it must be left in time. -->
<scenario name="The Strait" rules="puzzle" seed="13"
  about="High blows east. Come down early.">
  <map title="The Strait" edge="land" gyres="2x1">
    <draw>
      WWtt..:-~~~~~~-:,,tt
      Wtt...:-~~~~~-:,,,,t
      tt...:-~~~~~~-:,,,,,
      t....:-~~~~~-:,,,t,,
      ......:-~~~~-:,,ttt,
      ..t....:-~~~~-:,,t,,
      .ttt...:-~~~~-:,,,,,
      ..t....1-~~~-:,,2,,,
      ......:-~~~-:,,,,,,t
      .....:-~~~~-:,,,,,tt
      ,,..:-~~~~~~-:,,,ttW
      ,,,.:-~~~~~~~-:,,tWW
      ,,,:-~~~~~~~~~-:,,tW
      ,::-~~~~~~~~~~~-::,t
      :--~~~~~~~~~~~~~--::
    </draw>
    <town at="@(7,7)" name="Hither"/>
    <town at="@(16,7)" name="Yonder"/>
  </map>
</scenario>
