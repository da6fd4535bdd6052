<!-- Each street is a free run east for a balloon that joins it early. -->
<scenario name="Cloud Streets" rules="puzzle" seed="48" tank="17"
  about="Along a line of thermals, High is free.">
  <map title="Cloud Streets" edge="land" gyres="3x2">
    <draw>
      WWWWWttt,,,sttWWWWWW
      WWttt,,,,,,s,,,tttWW
      tt,,,,...,,s,,..3,tt
      ,,,s,.....,es....,,,
      ,,,s,,1...,,s,...,,,
      ,,,es,,,,,4,s,,,,,,,
      :,,,s,,::,,,s,,::,,:
      -:::s::--:::s::--::-
      --------------------
      --------------------
      ::::--::::::--::::5-
      :,,,:-:,,t,,:-:,,t,:
      -::::--:::::2--::::-
      ~----~~------~~----~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(6,4)" name="Cumulus"/>
    <town at="@(12,12)" name="Sandbar"/>
    <town at="@(16,2)" name="Glider"/>
    <town at="@(10,5)" name="Sound End"/>
    <town at="@(18,10)" name="Kittiwake"/>
    <weather kind="thermal" at="@ALL" radius="0" minx="8" maxx="14" miny="10" maxy="10"/>
    <weather kind="thermal" at="@ALL" radius="0" minx="10" maxx="15" miny="4" maxy="4"/>
  </map>
</scenario>
