<!-- Return to Sender, 1 of 5. It turns on the three winds, and has letters only.

     The prologue and epilogue carry the plot, since a player may skip any town.
     Each letter is for the next town on par, so that the mail shows a newcomer the way.
     A town's "thanks" are spoken by whoever gets its letter. -->
<scenario name="Address Eaten" seed="17" days="32"
          about="One letter, one goat, no address. Learn the three winds, and ask everybody.">

  <prologue>
    London, a Tuesday. The lighthouse keeper buys one stamp, as he has each week for thirty years.

    The postmistress looks out through her brass bars. On the counter is a letter. Beside it is a goat.
  </prologue>
  <prologue face="goat">(It has eaten the address. It is saving the stamp for last.)</prologue>
  <prologue face="postmistress">
    I have never failed to deliver a letter. By regulation, the address travels with it. Put the goat in the balloon.
  </prologue>
  <prologue face="pip">I'm not in this sack. But if I was, could I be a real postman?</prologue>
  <prologue face="postmistress">
    When you can see over my counter. We have cast off, so you are ballast. Home by tea, via Arabia.

    One does not steer. High blows east, Mid circles, and Low goes into town. We shall ask at every door.
  </prologue>

  <map from="earth/Europe" about="Choose Low over a town to land.">
    <town at="@(6,4)" name="London" face="keeper" to="Paris"
          says="Going far? Only I… No. Mind how you go."
          thanks="From my publisher. He has my poems, and asks to borrow the goat."/>
    <town at="@(9,6)" name="Paris" face="poet" to="Lisbon"
          says="A crooked stamp, you say? That means love, or a sneeze."
          thanks="A poem: “To One Far Away.” Oh dear. Am I?"/>
    <town at="@(1,12)" name="Lisbon" face="explorer" to="Brindisi"
          says="A letter with no idea where it's going? We may be related."
          thanks="The explorer wants more crumbs. The birds ate his trail."/>
    <town at="@(17,11)" name="Brindisi" face="baker" to="Suez"
          says="Is that child your ballast? Then it needs a bun."
          thanks="Orders, at last! Ah. No. It's a bill for buns."/>
  </map>

  <map from="earth/Arabia" about="Ask here too. Then High, and home.">
    <town at="@(2,4)" name="Suez" face="admiral" to="Baghdad"
          says="Nothing from the Navy? No matter. It's only been eleven years."
          thanks="The admiral asks if I can see a ship coming for him. Poor man."/>
    <town at="@(9,2)" name="Baghdad" face="astronomer" to="Aden"
          says="It's for someone on Earth. That rules out nearly everywhere."
          thanks="“I can see you behind that palm.” Blast that telescope."/>
    <town at="@(9,12)" name="Aden" face="nobody" to="Muscat"
          says="It isn't for me. I've checked all my names."
          thanks="Blank, and unsigned. That's my Cyril. He never forgets."/>
    <town at="@(17,8)" name="Muscat" face="gran" to="home"
          says="And who writes to you, dear? Nobody? With all those stamps?"
          thanks="It says “Speak up, dear.” I've never even met her."/>
  </map>

  <epilogue>London again. Nobody has claimed the letter, or Pip, whose mother has left a note: “No hurry.”</epilogue>
  <epilogue face="postmistress">One stamp, thirty years old and stuck on crooked. It is not much to go on.</epilogue>
  <epilogue face="goat">(It hiccups, and gives back a damp scrap: “To the finest officer in the Service…”)</epilogue>
  <epilogue face="admiral">
    My recall! Eleven years among the dahlias, and the Navy has come to its senses. Hand it over, madam!
  </epilogue>
  <epilogue face="postmistress">
    That is a third of an address, Admiral, and there are other officers. India is full of them. We shall go and see.
  </epilogue>
  <epilogue face="admiral">Then I shall get there first, being finer.</epilogue>
</scenario>
