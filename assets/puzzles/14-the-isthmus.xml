<!-- Mid does the north and south in each gyre, and Low steps west between them. -->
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
