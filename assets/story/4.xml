<!-- Return to Sender, 4 of 5. It turns on an anvil, which makes every climb dear,
     and must be carried through the trades and up into the jet stream.

     The tank is small, so that a wasted climb is felt. -->
<scenario name="Half a World Away" rules="expedition" seed="2" days="28" tank="70"
          about="The whole address at last, and an anvil. Every climb is dear, so make each one count.">

  <prologue>
    Hawaii: half a world from London, as near as one can stand. The scraps have been ironed, and now read:

    “To the finest officer in the Service, behind bars, half a world away.”
  </prologue>
  <prologue face="admiral">
    Out on bail, madam, and off to San Francisco to choose a ship. Bring my anchor. I wrote out the order myself.
  </prologue>
  <prologue face="postmistress">
    And in his handwriting, so they have sent an anvil. Each climb will cost double, so climb seldom. Cross at High, and stay there.

    We shall ask everyone from here to the Rockies. After that there is nobody left.
  </prologue>
  <prologue face="pip">If I stand on the anvil, I'm tall enough. Does that count?</prologue>
  <prologue face="postmistress">No. A postman may stand only on Post Office property.</prologue>

  <map from="earth/Hawaii" about="At Mid, the trades blow you back west.">
    <town at="@(3,2)" name="Waimea" face="diver" to="San Francisco" parcel="anvil" cargo="“Anchor”"
          says="I'd take it myself, but I'd only get as far as the bottom."
          thanks="ANCHOR, I wrote. No matter. I haven't a ship, either."/>
    <town at="@(8,4)" name="Honolulu" face="duchess" to="Hilo" parcel="none"
          says="Half a world away? Hardly. One is always here."
          thanks="The duchess finds the moon too bright. Would I have a word."/>
    <town at="@(17,10)" name="Hilo" face="astronomer" to="Salt Lake City" parcel="none"
          says="Half a world? I've known it further across a tea table."
          thanks="She's worked out my position! Oh. It's in light years."/>
    <!-- A town is built to suit its ground, and this one should look tropical. -->
    <settile type="rainforest" on="grassland" maxx="5" count="3"/>
    <settile type="rainforest" at="@(2,1)"/>
    <outpost at="@(12,3)" kind="lighthouse" name="The lighthouse keeper"
             says="Suppose a chap put rather a poetic address. Is there a fine?"/>
  </map>

  <map from="earth/The Far West" about="High leans into the jet stream.">
    <town at="@(3,5)" name="San Francisco" face="admiral" to="La Paz" parcel="none"
          says="I've inspected every ship here. They all have somebody already."
          thanks="(It is offered the post of ship's cat. It notes the lack of ship.)"/>
    <town at="@(8,4)" name="Salt Lake City" face="explorer" to="home" parcel="none"
          says="Salt water! The Pacific, at last. I had expected more of it."
          thanks="The explorer's discovered the Pacific. That's a relief. I work there."/>
    <town at="@(9,13)" name="La Paz" face="cat" to="home" parcel="none"
          says="(It has been behind most bars. That is where the bins are.)"
          thanks="From the cat. It wants to know what I'm doing with the fish."/>
    <outpost at="@(8,10)" kind="lighthouse" name="The lighthouse keeper"
             says="She looks tired. Would you tell her… No. Tell her “Rocks.”"/>
  </map>

  <epilogue>Everyone half a world away has now said no. That leaves one candidate, who has come in his best hat.</epilogue>
  <epilogue face="postmistress">You are an officer, you have been behind bars, and you are here. Sign, Admiral. It is yours.</epilogue>
  <epilogue face="admiral">
    No, madam. It says “finest.” I was sunk three times, once in dock. I have known since Bombay.

    Only it was so pleasant, to be expecting a letter.
  </epilogue>
  <epilogue face="postmistress">
    That was finely done. And I have failed. Pip, the rubber stamp that I have never used: RETURN TO SENDER.
  </epilogue>
  <epilogue face="pip">But who's the sender? Who's got lamp oil, and no breath, and no corners?</epilogue>
  <epilogue>Out on the reef, a lighthouse goes round, and round, and hurriedly goes out.</epilogue>
</scenario>
