<scenario name="The Birthday" author="A. Maker" rules="expedition" seed="3"
          about="A cake, and very little time.">
  <prologue who="Aunt Maud" face="gran">
    It is the keeper's birthday. I have known for a year, so we must hurry.

    You will need a cake.
  </prologue>
  <map title="The Bay">
    <continent/>
    <town name="Maud's End" on="land" who="Aunt Maud" to="Crumb" parcel="none"
          says="Take this order to the baker." thanks="Ninety candles? I shall need a bigger cake."/>
    <town name="Crumb" on="land" face="baker" to="Wick" parcel="souffle" cargo="The cake"
          says="Land nowhere else. It is mostly air." thanks="For me? I shall put it on top, and light it."/>
    <town name="Wick" on="land" face="keeper" to="home" parcel="none"
          says="Do thank Maud. I have written it down." thanks="He says that it was in March."/>
    <outpost at="@(2-17,2-12)" kind="ship" name="The Prudence" says="We steered by the cake."/>
  </map>
  <epilogue>It could be seen for eleven miles.</epilogue>
</scenario>
