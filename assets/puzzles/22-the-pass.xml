<!-- The pass is the one place where Low goes through the range. -->
<scenario name="The Pass" rules="puzzle" seed="23" tank="24"
  about="Low finds the gap in the mountains.">
  <map title="The Pass" edge="land" gyres="2x2">
    <draw>
      CCtt,,,,,====,,,ttCC
      Ct,,,,,,======,,,,tC
      t,,,t,,,,====,,,,,,t
      ,,,ttt,,,,,,,,,t,,,,
      ,,,,1,,,,,,,,,ttt,,C
      CC,,,,CC,,,,,,,,CCMM
      MMCCMMMMC,,,CMMMMMSS
      SSMMSSSMM,,MMSSSMMMM
      MMMMMMMC,,,CMMMMCC,,
      CC,,CC,,,,,,,CC,,,,,
      ,,,,,,,4,,s,,,,,..,,
      ,,...,,,,,s,,,2....,
      t....,::swwt,,,,..,t
      ::::::---::3:,,,,:::
      ------~~~----::::---
    </draw>
    <town at="@(4,4)" name="Hospice"/>
    <town at="@(14,11)" name="Col End"/>
    <town at="@(11,13)" name="Muleford"/>
    <town at="@(7,10)" name="Edelweiss"/>
  </map>
</scenario>
