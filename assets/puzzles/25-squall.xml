<!-- The storm sits on the quick way east, so High must go round it. -->
<scenario name="Squall" rules="puzzle" seed="4" tank="40"
  about="In a storm, High counts as Mid.">
  <map title="Squall" edge="land" gyres="2x2">
    <draw>
      WWWtt,,,,,s,,,,ttWWW
      Wtt,,,,,,,s,,,,,,ttW
      t,,,,:::::s::::,,,,t
      ,1,::-----~----::,,,
      ,,:--~~~~~~~~~~-:,,,
      ,,:-~~~~~~~~~~~~-:2,
      t,:-~~~~~~~~~~~~-:,:
      t,,:-~~~~---~~~~-:,:
      Wt,:-~~~-:::-~~~-::-
      Wt,,:---:,,,:-~~~--~
      WWt,,:::,,t,3-~----~
      WWtt,,,,,tt:-~-::::-
      RWWtt,,,,t,:--:,,t,:
      RRWWttt,,,:-~~-::::-
      RRRWWWtt,,:-~~~----~
    </draw>
    <town at="@(1,3)" name="Fairhaven"/>
    <town at="@(18,5)" name="Oilskin"/>
    <town at="@(12,10)" name="Brolly"/>
    <weather kind="storm" at="@(8,4)" radius="2"/>
  </map>
</scenario>
