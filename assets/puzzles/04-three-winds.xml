<!-- Each wind does one part of the way, and Mid lies between the others. -->
<scenario name="Three Winds" rules="puzzle" seed="23"
  about="Each step shifts one layer at most.">
  <map title="Three Winds" edge="land" gyres="2x1">
    <draw>
      WWWWttt......,,,ttWW
      WWttt.....s..,,,,ttW
      Wtt.......s...,,,,tt
      tt......::s::.......
      t.....::--~--::.....
      .....:--~~~~~--:..t.
      ....:-~~~~~~~~~-:.tt
      ,,..:-~~~~~~~~~-2..t
      ,,,.:-~~~~~~~~~-:...
      ,t,,:-~~~~~~~~~-:,,.
      ttt,,:-~~~~~~~-:,,,,
      ,t,,,,:-~~~~~-:,,t,:
      :,,,,:1-~~~~~-::,,:-
      -::::--~~~~~~~--::-~
      ~----~~~~~~~~~~~--~~
    </draw>
    <town at="@(6,12)" name="Westhorn"/>
    <town at="@(16,7)" name="Easthorn"/>
  </map>
</scenario>
