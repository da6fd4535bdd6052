<!-- Return to Sender, 5 of 5. It turns on airdrops: five lighthouses, and a packet for each.

     A voyage ends where it began and the story must end in London, so the first map is
     drawn here, with no other town. Every outpost is one that par passes. -->
<scenario name="By Hand" rules="expedition" seed="15" days="34"
          about="Who sent it? Drop a packet wherever he might be, and ride the westerlies home.">

  <prologue>London, a Tuesday. The postmistress has come back by steamer for a supply of Form 30, “Did You Write This?”</prologue>
  <prologue face="postmistress">
    The sender keeps a lighthouse. Not our man: he only buys stamps. He is late today. Not that I was looking.

    That leaves America and the Atlantic. We have done Asia, so you may sleep through that.

    One cannot land on a lighthouse. Drop each a form from Mid or High, and early: the wind does the rest.
  </prologue>
  <prologue face="pip">When we've sent it back, is that the end? Only I'm still not tall.</prologue>
  <prologue face="goat">(It looks at the stamp. It has been very patient.)</prologue>

  <map name="The Thames" title="The Thames" edge="land" about="Down the river, and east once more.">
    <draw>
      ,,,,,,,,,,,,,,,,:~~~
      ,,,,,,,,,,,,,,,,:~~~
      ,,,,,,,,,,,,,,,:~~~~
      ,,,,,,,,,,,,,,:-~~~~
      ,,,,,,,,,,,,,:-~~~~~
      ,,,,,,,,,,,,,:~~~~~~
      ,,,,,1,,,,,,:-~~~~~~
      eees,ees,eee-~~~~~~~
      ,,,een,een,,:-~~~~~~
      ,,,,,,,,,,,,,::,,:~~
      ,,,,,,,,,,,,,,,,,:~~
      ,,,,,,,,,,,,,,,,:~~~
      ,,,,,,,,,,,,,,::~~~~
      ,,,,,,,,,,,:::~~~~~~
      ::,,,,:::::~~~~~~~~~
    </draw>
    <town at="@(5,6)" name="London" face="admiral" to="New Orleans" parcel="none"
          says="I have the counter, madam. Three customers repelled so far."
          thanks="The admiral wants a rhyme for “recalled.” I have only “bald.”"/>
    <outpost at="@(15,8)" kind="lighthouse" name="Our own lighthouse"
             says="(Nobody in. A note on the door: “Gone round the world.”)"/>
    <settile type="field" on="grassland" count="40"/>
    <settile type="trees" on="grassland" beside="field" count="24"/>
  </map>

  <map from="earth/The Eastern States" about="Wake up. Two lighthouses to ask.">
    <town at="@(4,9)" name="New Orleans" face="poet" to="Chicago" parcel="none"
          says="A keeper came by. He wanted a word like “fond,” but less wild."
          thanks="A sonnet! Fourteen lines, and not one moving part."/>
    <town at="@(4,5)" name="Chicago" face="inventor" to="New York" parcel="none"
          says="I built a shy man a machine to say it. It blushed, and blew up."
          thanks="It's ticking. How thoughtful. Nobody else remembered."/>
    <town at="@(14,5)" name="New York" face="nobody" to="St John's" parcel="none"
          says="You're being followed, from in front. Quiet man. Enormous lamp."
          thanks="“You are in Newfoundland.” Newly found! And by me!"/>
    <outpost at="@(8,3)" kind="lighthouse" name="Huron Light"
             says="Not me. I only write the log. Mostly “Dark.”"/>
    <outpost at="@(13,8)" kind="lighthouse" name="Cape Hatteras"
             says="Not me. We did have a relief man in. He sighed the lamp out."/>
  </map>

  <map from="earth/The North Atlantic" about="The westerlies, and the last two lights.">
    <town at="@(5,11)" name="St John's" face="explorer" to="Queenstown" parcel="none"
          says="I once went round the world for a thing. It was in my hat."
          thanks="He's coming straight here, he says. I shan't put the kettle on."/>
    <town at="@(16,10)" name="Queenstown" face="gran" to="Reykjavik" parcel="none"
          says="A stamp every Tuesday, dear? And what does he post?"
          thanks="(It is a knitted mouse. The cat is insulted, and keeps it.)"/>
    <town at="@(14,4)" name="Reykjavik" face="cat" to="home" parcel="none"
          says="(It has known all along who the letter is for. Nobody asked.)"
          thanks="A cat, declining to serve. I shall file it under Mutiny."/>
    <outpost at="@(6,10)" kind="lighthouse" name="Cape Race"
             says="Not me. I say what I feel, twice a minute, by foghorn."/>
    <outpost at="@(17,7)" kind="lighthouse" name="Tory Island"
             says="Not me. But a chap just rowed by, rehearsing a question."/>
  </map>

  <epilogue>
    London again. No lighthouse has owned up. The postmistress takes her old place. One customer is waiting.
  </epilogue>
  <epilogue face="postmistress">Neither delivered nor returned. I shall resign on Friday. Next, please.</epilogue>
  <epilogue face="pip">Wait! One more go at seeing over. You said I could stand on Post Office property.</epilogue>
  <epilogue face="goat">(It has by now eaten so much Post Office property that it counts. It kneels.)</epilogue>
  <epilogue face="pip">
    I can see! There's the scales, and the string, and you, behind your… Oh. Miss, you're behind bars.

    And it's an office, so you're an officer. And you're the finest. It's for you! Sign, please.
  </epilogue>
  <epilogue face="postmistress">Nonsense, Pip. It says “half a world away.”</epilogue>
  <epilogue face="keeper">
    It's two feet of mahogany. It has always seemed further.

    I never liked to ask your name. I bought that stamp the day we met. The wording took a while.
  </epilogue>
  <epilogue>She opens it. It has taken thirty years, and been round the Earth. It says: “Would you care for some tea?”</epilogue>
  <epilogue face="postmistress">
    For me. Oh, my.

    Delivered by hand. Fetch a cap, Postman Pip. Admiral, you are recalled to the Service. Ours. Take the balloon.
  </epilogue>
  <epilogue face="admiral">Recalled! And she can't be steered, you say? Madam, I have trained for this all my life.</epilogue>
  <epilogue face="goat">(It is given the stamp. It shuts its eyes. It was right to save it for last.)</epilogue>
  <epilogue face="postmistress">
    As for this, it is marked “Return to Sender.” I had better bring it round myself. Shall we say now?
  </epilogue>
  <epilogue>There are two hundred steps, and the tea is rather strong. She stays for a second cup.</epilogue>
</scenario>
