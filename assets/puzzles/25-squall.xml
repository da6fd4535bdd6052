<!-- The storm sits on the quick way east, so High must go round it. -->
<scenario name="Squall" rules="puzzle" seed="51" tank="40"
  about="In a storm, High counts as Mid.">
  <map title="Squall" edge="land" gyres="2x1">
    <draw>
      WWWtt,,,,,s,,,,ttWWW
      Wtt,,,,,,,s,,,,,,ttW
      t,,1,:::::s::::,,,,t
      ,,,::-----~----::,,,
      ,,:--~~~~~~~~~~-:,,,
      ,,:-~~~~~~~~~~~~-:,,
      t,:-~~~~~~~~~~~~-:,:
      t,,:-~~~~---~~~~-:,:
      Wt,:-~~~-:::-~~~-::-
      Wt,,:---:,,,:-~~~--~
      WWt,,:::,,t,:-~----~
      WWtt,,,,,tt:-~-::::-
      RWWtt,,,,t,3--:,,t2:
      RRWWttt,,,:-~~-::::-
      RRRWWWtt,,:-~~~----~
    </draw>
    <town at="@(3,2)" name="Fairhaven"/>
    <town at="@(18,12)" name="Oilskin"/>
    <town at="@(11,12)" name="Brolly"/>
    <weather kind="storm" at="@(13,10)" radius="2"/>
  </map>
</scenario>
