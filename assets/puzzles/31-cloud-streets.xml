<!-- Each street is a free run east for a balloon that joins it early. -->
<scenario name="Cloud Streets" rules="puzzle" seed="9" tank="15"
  about="Along a line of thermals, High is free.">
  <map title="Cloud Streets" edge="land" gyres="3x2">
    <draw>
      WWWWWttt,,,sttWWWWWW
      WWttt,,,,,,s,,,tttWW
      tt,,,,...,,s,,..,,tt
      ,,,s,.....,es....2,,
      ,,,s,,....,1s,...,,,
      ,,,es5,,,,,,s,,,,,,,
      :,,,s,,::,,,s,3::,,:
      -:::s::--:::s::--::-
      --------------------
      --------------------
      ::::--::::::--:::::-
      :,,,:-:,,t,,:-:,,t,:
      -::::--:::::4--::::-
      ~----~~------~~----~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(11,4)" name="Cumulus"/>
    <town at="@(17,3)" name="Sandbar"/>
    <town at="@(14,6)" name="Glider"/>
    <town at="@(12,12)" name="Sound End"/>
    <town at="@(5,5)" name="Kittiwake"/>
    <weather kind="thermal" at="@ALL" radius="0" minx="11" maxx="17" miny="7" maxy="7"/>
    <weather kind="thermal" at="@ALL" radius="0" minx="10" maxx="15" miny="2" maxy="2"/>
  </map>
</scenario>
