<!-- Long free runs along the shores link a few costly crossings. -->
<scenario name="The Inland Sea" rules="puzzle" seed="95" tank="24"
  about="The shores are free. Spend your fuel on the crossings.">
  <map title="The Inland Sea" edge="land" gyres="4x2" high="south-east">
    <draw>
      ~-:,,,ttWMMSMMWt,,CC
      ~-:,,,,,,,MMM,,,s,,C
      -:,,MM,,::,,,::,s,,,
      -:,,,,,:--:,:--:s:,,
      -:,,,,:--~-5,:--~-4,
      ~-:1::--:-~-:,:-~-:,
      ~~----~-::-~-::-~~-:
      ~-:::-----~-:----~-:
      -:,,,:::--~~-~-::--:
      -:,MM,,,::-~~-----:,
      :,,,MMM,,,:--::::n,,
      ::,,,,,,6::::::,,n,:
      ::::::::::::3:::,n,:
      ::::2R,:::::::::,n::
      ::::::::::::MM::,n::
    </draw>
    <town at="@(3,5)" name="Amphora"/>
    <town at="@(4,13)" name="Olivet"/>
    <town at="@(12,12)" name="Trireme"/>
    <town at="@(18,4)" name="Mosaic"/>
    <town at="@(11,4)" name="Figtree"/>
    <town at="@(8,11)" name="Sirocco"/>
    <weather kind="storm" at="@(9,8)" radius="2"/>
    <weather kind="storm" at="@(13,3)" radius="2"/>
    <weather kind="thermal" at="@(14,10)" radius="2"/>
    <weather kind="thermal" at="@(5,12)" radius="1"/>
  </map>
</scenario>
