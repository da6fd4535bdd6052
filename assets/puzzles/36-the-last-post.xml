<!-- Every rule bears on the order, and one town is needed twice. -->
<scenario name="The Last Post" rules="puzzle" seed="4" tank="18"
  about="Everything you have learnt, and not a drop to spare.">
  <map title="The Last Post" edge="land" gyres="4x2">
    <draw>
      ~~~----~~~~--~~~-~~~
      ~~-::::----::CCC:-~~
      ~-:,CCC:::4,,MSMC:-~
      -:6,MSMC,,,,,,MM,,:-
      -:,,,MMees,,,,,,,,:-
      ~-:,,,,3,s,,::,ees:-
      ~~-::,t,===,:::,5e-~
      ~~---www===,::::,:-~
      ~-::--:2,,,,,::,:-~~
      -:,,:--:,tMM,,,:---~
      -:R,:-:,,tMLM,:--::-
      ~-::--:,RR,M,,:-:,,:
      ~~---:,,,Rs,1,,:-::-
      ~~~~~-::::s::::-~--~
      ~~~~~~----~----~~~~~
    </draw>
    <town at="@(12,12)" name="Postmark"/>
    <town at="@(7,8)" name="Sealwax"/>
    <town at="@(7,5)" name="Farthing"/>
    <town at="@(10,2)" name="Inkwell"/>
    <town at="@(16,6)" name="Franking"/>
    <town at="@(2,3)" name="Journey End"/>
    <weather kind="storm" at="@(6,10)" radius="2"/>
    <weather kind="storm" at="@(14,5)" radius="2"/>
    <weather kind="thermal" at="@(11,10)" radius="1"/>
    <weather kind="thermal" at="@(16,11)" radius="1"/>
    <weather kind="thermal" at="@(4,4)" radius="1"/>
  </map>
</scenario>
