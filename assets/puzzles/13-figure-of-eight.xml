<!-- Going west means crossing between the gyres at Low. -->
<scenario name="Figure of Eight" rules="puzzle" seed="82"
  about="Mid never leaves its gyre. Another layer must take you.">
  <map title="Figure of Eight" edge="land" gyres="2x1">
    <draw>
      ~~~~~~~~~~~~~~~~~~~~
      ~~~----~~~~~~----~~~
      ~~-::::-~~~~-::::-~~
      ~-:,,,2:-~~-:....:-~
      -:,,tt,,:--:..tt..:-
      -:,t,,,,,::.....t.:-
      -:,,==,,,,....==..:-
      -:,,==,,,,....==..:-
      -:,,==,,,,....==..:-
      -:,t,,,,,::.....t.1-
      -:,,tt,,:--:..tt..:-
      ~-:,,,,:-~~-3....:-~
      ~~-::::-~~~~-::::-~~
      ~~~----~~~~~~----~~~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(18,9)" name="Loopton"/>
    <town at="@(6,3)" name="Knotley"/>
    <town at="@(12,11)" name="Twine"/>
  </map>
</scenario>
