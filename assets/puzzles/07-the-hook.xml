<!-- Mid enters a town from the east, so High must overshoot it. -->
<scenario name="The Hook" rules="puzzle" seed="34"
  about="Sometimes you must fly past a town to come down on it.">
  <map title="The Hook" edge="land" gyres="2x2">
    <draw>
      ~~~~~~~~~~~----~~~~~
      ~~~~~~~~~~-::::--~~~
      ~~~~~~~~~-:,,,,::-~~
      --~~~~~~~~-:2::,,:-~
      ::-~~~~~~~~----:,,:-
      ,,:-~~~~~~~~~~~-:,:-
      t,,:-~~~~~~~~~~-:,:-
      tt1,:--~~~~~~--3,,:-
      Wt.,,::------::,,:-~
      Wt...,,::::::,,,:-~~
      WWt....,,,,,,,::-~~~
      WWt..t...,,:::--~~~~
      WWWt....,::---~~~~~~
      WWWtt..,:--~~~~~~~~~
      WWWWtt,:-~~~~~~~~~~~
    </draw>
    <town at="@(2,7)" name="Shank"/>
    <town at="@(12,3)" name="Barbside"/>
    <town at="@(15,7)" name="Eyelet"/>
  </map>
</scenario>
