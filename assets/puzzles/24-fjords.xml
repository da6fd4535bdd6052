<!-- Low works within a fjord, and Mid or High between them. -->
<scenario name="Fjords" rules="puzzle" seed="68" tank="23"
  about="Low follows the fjords. It cannot cross the fells.">
  <map title="Fjords" edge="land" gyres="4x2" high="south-east">
    <draw>
      ~~~~~,CMMMSSSSMMCCCC
      ~~~~,,,CMMMMSSSMC,,C
      ~~~~~~~~~,,CMMMM,,,,
      ~~~,,,,~~~~~~,,,,4,C
      ~~,CMMM,,,,~~~www,CM
      ~~,CMSSMMMC,1,,,n,MM
      ~~~,,MMMMSMMMC,,,CMS
      ~~~~~~,,CMMMMMC,,,MS
      ~~,~~~~~~~,,,,,,3,CM
      ~~~~,,,,~~~~~~~ww,,M
      ~~~,CMMM,,,,,,,,,,CM
      ~~~,,MMSMMMMC,,CMMMS
      ~~~~~,2,CMMC,,,5MSSS
      ~~,~~~~~~~~~~,,CMMSS
      ~~~~~,,,,,,,,,CMMSSS
    </draw>
    <town at="@(12,5)" name="Skarvik"/>
    <town at="@(6,12)" name="Ulvnes"/>
    <town at="@(16,8)" name="Isfoss"/>
    <town at="@(17,3)" name="Tindvik"/>
    <town at="@(15,12)" name="Havnoy"/>
  </map>
</scenario>
