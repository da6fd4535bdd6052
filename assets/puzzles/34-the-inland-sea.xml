<!-- Long free runs along the shores link a few costly crossings. -->
<scenario name="The Inland Sea" rules="puzzle" seed="95" tank="24"
  about="The shores are free. Spend your fuel on the crossings.">
  <map title="The Inland Sea" edge="land" gyres="4x2" high="north-east">
    <draw>
      ~-:,,,ttWMMSMMWt,,CC
      ~-:,,,,,,,MMM,,,s,,C
      -:,,MM,,::,,,::,s2,,
      -:,3,,,:--:,:--:s:,,
      -:,,,,:--~-5,:--~-:,
      ~-::::--:-~-:,:-~-:,
      ~~----~-::-~-::-~~-:
      ~-:::-----~-:----~-:
      -:,,,6::--~~-~-::--:
      -:,MM,,,::-~~-----:,
      :,,,MMM,,,:--::::n,,
      ::,,,,,,::::::4,,n,:
      ::::::::::::::::,n,:
      ::::,R,:::::::::,n1:
      ::::::::::::MM::,n::
    </draw>
    <town at="@(18,13)" name="Amphora"/>
    <town at="@(17,2)" name="Olivet"/>
    <town at="@(3,3)" name="Trireme"/>
    <town at="@(14,11)" name="Mosaic"/>
    <town at="@(11,4)" name="Figtree"/>
    <town at="@(5,8)" name="Sirocco"/>
    <weather kind="storm" at="@(9,7)" radius="2"/>
    <weather kind="storm" at="@(13,3)" radius="2"/>
    <weather kind="thermal" at="@(3,7)" radius="2"/>
    <weather kind="thermal" at="@(5,12)" radius="1"/>
  </map>
</scenario>
