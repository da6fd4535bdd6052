<!-- Low cannot cross the ridge, so the way west is on Mid. -->
<scenario name="The Ridge" rules="puzzle" seed="9" tank="40"
  about="There is no Low over high ground. You ride Mid instead.">
  <map title="The Ridge" edge="land" gyres="2x2">
    <draw>
      ~-:,,,ttCMMC,,,::::,
      ~-:,,,,tCMSMC,,:::::
      -:,,,,,,tMSMt,,,:1::
      -:,,,swwwMSM,,,,,:::
      ~-2,,s,,tCMMt,,,,,::
      ~~-www,,,3MSM,,,,,,:
      ~-:,,,,,,tMSMees,,,,
      ~-:,,..,,CMMC,,s,,,,
      ~~-:....tMSMt,,s,,t,
      ~~-:....tMSM,,====tt
      ~-:,...tCMM,,,=====,
      ~-:,,,,tMSMt,,,===,,
      -:,,t,,tMMC,,,,,,,,:
      -:,ttt,CMMt,,,,,,:::
      ~-:,t,tCMMC,,,,:::::
    </draw>
    <town at="@(17,2)" name="Scree"/>
    <town at="@(2,4)" name="Leeward"/>
    <town at="@(9,5)" name="Cairnfoot"/>
  </map>
</scenario>
