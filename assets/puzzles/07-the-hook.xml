<!-- Mid enters a town from the east, so High must overshoot it. -->
<scenario name="The Hook" rules="puzzle" seed="5"
  about="Sometimes you must fly past a town to come down on it.">
  <map title="The Hook" edge="land" gyres="2x2">
    <draw>
      ~~~~~~~~~~~----~~~~~
      ~~~~~~~~~~-::::--~~~
      ~~~~~~~~~-:,,,,::-~~
      --~~~~~~~~-::::,,:-~
      ::-~~~~~~~~----:,,:-
      ,,:-~~~~~~~~~~~-:,:-
      t,,:-~~~~~~~~~~-:,:-
      tt,,:--~~~~~~--2,,:-
      Wt.,,::------::,,:-~
      Wt...,,:3::::,,,:-~~
      WWt....,,,,,,,::-~~~
      WWt..t...,,:::--~~~~
      WWWt.1..,::---~~~~~~
      WWWtt..,:--~~~~~~~~~
      WWWWtt,:-~~~~~~~~~~~
    </draw>
    <town at="@(5,12)" name="Shank"/>
    <town at="@(15,7)" name="Barbury"/>
    <town at="@(8,9)" name="Eyelet"/>
  </map>
</scenario>
