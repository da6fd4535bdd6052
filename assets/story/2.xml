<!-- Return to Sender, 2 of 5. It turns on ice, which lasts only if it rides the monsoon.

     Every town of India sends ice, each under a name of its own.
     A player may take the letter instead, so the thanks suit either. -->
<scenario name="The Finest Officer" rules="expedition" seed="12" days="32"
          about="Nine thousand officers, all the finest. Get the ice round the monsoon before it melts.">

  <prologue>
    Bombay, in the monsoon. The postmistress has asked nine thousand officers if they are the finest in the Service.
  </prologue>
  <prologue face="postmistress">
    Nine thousand yeses. We must ask their friends, who will not talk without an iced drink.

    Ice lasts so many steps and no more. The monsoon goes round at Mid: go with it. It does not take complaints.
  </prologue>
  <prologue face="inventor">
    Leave me a smear of that ink, and call back. My machine will have named your man. Or there'll have been a bang.
  </prologue>
  <prologue face="pip">I'm going to hang off the basket the whole way, to get longer.</prologue>

  <map from="earth/India" about="The monsoon turns anticlockwise. Ice melts.">
    <town at="@(6,6)" name="Bombay" face="inventor" to="Calcutta" parcel="ice" cargo="Club ice"
          says="I made this ice myself. It was meant to be toast."
          thanks="Bombay's compliments. Cold, as one likes them."/>
    <town at="@(14,4)" name="Calcutta" face="duchess" to="Delhi" parcel="ice" cargo="Lemon sorbet"
          says="A fine officer? One has had them all to dinner. No."
          thanks="From the duchess. Frosty, with a hint of lemon."/>
    <town at="@(7,2)" name="Delhi" face="admiral" to="Colombo" parcel="ice" cargo="Small iceberg"
          says="What kept you? I've had the uniform let out. Twice."
          thanks="The admiral wants my bees for officers. It's the stripes."/>
    <town at="@(11,13)" name="Colombo" face="beekeeper" to="Singapore" parcel="ice" cargo="Honey ices"
          says="Why must it be a he? My finest officers are all ladies."
          thanks="A bit damp? Don't apologise. All my post is."/>
    <outpost at="@(7,9)" kind="lighthouse" name="The lighthouse keeper"
             says="Me? Relief work. Just for the week. Is she keeping dry?"/>

    <!-- The Earth leaves the season to the seed. These winds come later, so it is always summer. -->
    <wind layer="mid" pattern="cyclone"/>
    <wind layer="low" dir="E" on="sea" maxx="7"/>
    <wind layer="low" dir="N" on="sea" minx="11" maxx="17"/>
  </map>

  <map from="earth/Indochina" about="More officers. Then back for the bang.">
    <town at="@(7,11)" name="Singapore" face="diver" to="Bangkok" parcel="none"
          says="I meet some fine officers. The ones who stayed with the ship."
          thanks="(The diver sends news of fish, but encloses none.)"/>
    <town at="@(4,5)" name="Bangkok" face="cat" to="Hong Kong" parcel="none"
          says="(It and the goat regard each other. Neither signs anything.)"
          thanks="A paw print! I shall follow it at once."/>
    <town at="@(12,1)" name="Hong Kong" face="explorer" to="Manila" parcel="none"
          says="A fine officer? What, here in Lisbon? …It isn't?"
          thanks="The explorer asks where he is. Don't we all? I may use that."/>
    <town at="@(15,5)" name="Manila" face="poet" to="home" parcel="none"
          says="Thirty years from stamp to letter? I wish I had his speed."
          thanks="An ode! Just the thing. The machine needed damping."/>
    <outpost at="@(6,12)" kind="lighthouse" name="The lighthouse keeper"
             says="Yes, me. It's a small profession. She hasn't opened it?"/>
  </map>

  <epilogue>Bombay again. The officers' friends have been asked, and some are still laughing. There has been a bang.</epilogue>
  <epilogue face="inventor">
    Results! The ink is one part lamp oil. The writer was out of breath, and the room had no corners.
  </epilogue>
  <epilogue face="postmistress">That is who it is from. I asked who it is to.</epilogue>
  <epilogue face="goat">(It swallows the last lump of ice, and hiccups. A second scrap: “…behind bars…”)</epilogue>
  <epilogue face="postmistress">So our finest officer is in prison. I am afraid that rules you out, Admiral.</epilogue>
  <epilogue face="admiral">Does it, madam? Does it? Constable! Come here, and bring your helmet.</epilogue>
</scenario>
