<!-- Three gyres pass the balloon west, each by its westward side. -->
<scenario name="The Isthmus" rules="puzzle" seed="88"
  about="Neighbouring gyres turn opposite ways.">
  <map title="The Isthmus" edge="land" gyres="3x1">
    <draw>
      RRRRRt,,:-~~~~~~--~~
      RRRRt,,:-~~~~~~-::-~
      RRRt,,,:-~~~~~-:,1:-
      RRt,,,,,:-~~~~~-::-~
      Rt,,,t,,:--~~~~~--~~
      ,,,,ttt,,::--~~~~~~~
      ::,,,t,,,,,::----~~-
      --::::,,,,,,,::::--:
      ~~----:::,3,,,,,,::,
      ~~~--~---::,,,t,,,,t
      ~~-::-~~~--:,ttt,,tR
      ~-:,,:-~~~-:,,t,,tRR
      ~~-:2-~~~~~-:,,,tRRR
      ~~~--~~~~~~-:,,tRRRR
      ~~~~~~~~~~-:,,tRRRRR
    </draw>
    <town at="@(17,2)" name="Portage"/>
    <town at="@(4,12)" name="Narrows"/>
    <town at="@(10,8)" name="Two Tides"/>
  </map>
</scenario>
