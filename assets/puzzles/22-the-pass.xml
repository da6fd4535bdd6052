<!-- The pass is the one place where Low goes through the range. -->
<scenario name="The Pass" rules="puzzle" seed="49" tank="30"
  about="Low finds the gap in the mountains.">
  <map title="The Pass" edge="land" gyres="3x1">
    <draw>
      CCtt,,,,,====,,,ttCC
      Ct,,,,,,======,,,,tC
      t,,,t,,,,====,,,,,,t
      ,,,ttt4,,,,,2,,t,,,,
      ,,,,t,,,,,,,,,ttt,,C
      CC,,,,CC,,,,,,,,CCMM
      MMCCMMMMC,,,CMMMMMSS
      SSMMSSSMM,,MMSSSMMMM
      MMMMMMMC,,,CMMMMCC,,
      CC,,CC,,,,,,,CC3,,,,
      ,,,,,,,,,,s,1,,,..,,
      ,,...,,,,,s,,,,....,
      t....,::swwt,,,,..,t
      ::::::---::::,,,,:::
      ------~~~----::::---
    </draw>
    <town at="@(12,10)" name="Hospice"/>
    <town at="@(12,3)" name="Col End"/>
    <town at="@(15,9)" name="Muleford"/>
    <town at="@(6,3)" name="Edelweiss"/>
  </map>
</scenario>
