<!-- Low works within a fjord, and Mid or High between them. -->
<scenario name="Fjords" rules="puzzle" seed="77" tank="22"
  about="Low follows each fjord, but never crosses to the next.">
  <map title="Fjords" edge="land" gyres="4x2" high="south-east">
    <draw>
      ~~~~~,CMMMSSSSMMCCCC
      ~~~~,,,CMMMMSSSMC,,C
      ~~~~~~~~~,,CMMMM,,,,
      ~~~,,4,~~~~~~,1,,,,C
      ~~,CMMM,,,,~~~www,CM
      ~~,CMSSMMMC,,,,,n,MM
      ~~~,,MMMMSMMMC,,,CMS
      ~~~~~~,,CMMMMMC,,,MS
      ~~,~~~~~~~,,,,,,,5CM
      ~~~~,,,,~~~~~~~ww,,M
      ~~~,CMMM,,,,,,,,,,CM
      ~~~3,MMSMMMMC,,CMMMS
      ~~~~~,,2CMMC,,,,MSSS
      ~~,~~~~~~~~~~,,CMMSS
      ~~~~~,,,,,,,,,CMMSSS
    </draw>
    <town at="@(14,3)" name="Skarvik"/>
    <town at="@(7,12)" name="Ulvnes"/>
    <town at="@(3,11)" name="Isdal"/>
    <town at="@(5,3)" name="Tindvik"/>
    <town at="@(17,8)" name="Havnoy"/>
  </map>
</scenario>
