<!-- Return to Sender, 3 of 5. A puzzle, which turns on a typhoon: High is no use inside it.

     A puzzle has no mail, so its towns have "says" and nothing more. It ends at whichever
     town is last, so the epilogue names none. -->
<scenario name="Behind Bars" rules="puzzle" seed="1" tank="20"
          about="Five gaols and a typhoon. Go round with the wind, and save your fuel.">

  <prologue>Shanghai. Round this sea there are five gaols, and in the middle of it there is a typhoon.</prologue>
  <prologue face="postmistress">
    “The finest officer in the Service, behind bars.” One gaol is here, and we call at the other four. They will be in.

    In the storm, High is no better than Mid, and Mid goes round like a plughole. The tank is small. Low is free.
  </prologue>
  <prologue face="pip">Do real postmen get frightened? I'm asking for the goat.</prologue>
  <prologue face="postmistress">Constantly. It is what the cap is for. You may hold my hand, on the goat's behalf.</prologue>
  <prologue face="goat">(It has eaten the forecast, and feels unsettled, with squalls later.)</prologue>

  <map from="earth/Japan" about="The typhoon turns anticlockwise.">
    <town at="@(2,10)" name="Shanghai" face="baker"
          says="No officers in ours. I do their cakes. Mind the file."/>
    <town at="@(7,10)" name="Nagasaki" face="gran"
          says="Only visiting, dear. They've done my old room in green."/>
    <town at="@(15,8)" name="Yokohama" face="admiral"
          says="Behind bars, madam, as specified! It took nine helmets. The fools kept saluting."/>
    <town at="@(15,2)" name="Hakodate" face="nobody"
          says="I'm not in here. I'd be obliged if you'd tell the warder."/>
    <!-- A town of our own, on the borrowed map. -->
    <town at="@(5,5)" name="Seoul" face="explorer"
          says="A cell! The same place every morning. I could weep for joy."/>

    <!-- A town is built to suit its ground, and this one should look tropical. -->
    <settile type="rainforest" on="grassland" maxx="2" miny="10" count="7"/>
    <wind layer="mid" pattern="cyclone"/>
    <wind layer="high" dir="E"/>
    <weather kind="storm" at="@(10,7)" radius="4"/>
  </map>

  <epilogue>
    Five gaols, and no officer but the admiral. Night falls, all wind and rocks. Then somebody lights a lamp.
  </epilogue>
  <epilogue face="keeper">
    Only me, from Tuesdays. Relief work. I heard you couldn't steer, and thought there had better be a light.
  </epilogue>
  <epilogue face="pip">Miss? You bring everybody's letters. Who writes yours?</epilogue>
  <epilogue face="postmistress">Nobody, Pip. One does not write to the letter box. Go to sleep.</epilogue>
  <epilogue face="keeper">Madam, there is something that I have been meaning, for some time, to…</epilogue>
  <epilogue face="goat">(It has had a rough crossing. Up comes the last scrap: “…half a world away.”)</epilogue>
  <epilogue face="postmistress">The Pacific! We leave at dawn. I beg your pardon: you were saying?</epilogue>
  <epilogue face="keeper">One stamp, please.</epilogue>
</scenario>
