<!-- Every rule bears on the order, and one town is needed twice. -->
<scenario name="The Last Post" rules="puzzle" seed="64" tank="22"
  about="All that you have learnt, on one small tank.">
  <map title="The Last Post" edge="land" gyres="4x2">
    <draw>
      ~~~----~~~~--~~~-~~~
      ~~-::::----::CCC:-~~
      ~-:,CCC::::,,MSMC:-~
      -:,,MSMC,,,,,,MM,,:-
      -:2,,MMees,,,,,,,,:-
      ~-:,,,,,,s,,:6,ees:-
      ~~-::,t,===,:::,,e-~
      ~~---www===,::::,:-~
      ~-::--:,,,,,,::,:-~~
      -:,,:--5,tMM,,,:---~
      -3R,:-:,,tMLM,:--::-
      ~-::--:,RR,M,,:-:,,:
      ~~---:,,,Rs,,,,:-4:-
      ~~~~~-::::s:::1-~--~
      ~~~~~~----~----~~~~~
    </draw>
    <town at="@(14,13)" name="Postmark"/>
    <town at="@(2,4)" name="Sealwax"/>
    <town at="@(1,10)" name="Farthing"/>
    <town at="@(17,12)" name="Inkwell"/>
    <town at="@(7,9)" name="Franking"/>
    <town at="@(13,5)" name="Journey End"/>
    <weather kind="storm" at="@(5,7)" radius="2"/>
    <weather kind="storm" at="@(14,3)" radius="2"/>
    <weather kind="thermal" at="@(11,10)" radius="1"/>
    <weather kind="thermal" at="@(8,2)" radius="1"/>
    <weather kind="thermal" at="@(8,12)" radius="1"/>
  </map>
</scenario>
