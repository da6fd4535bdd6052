<!-- The tank cannot pay for the quick way, and the river is free. -->
<scenario name="The Oasis" rules="puzzle" seed="72" tank="19"
  about="Low burns no fuel. Mid burns 1, High 2, a climb 2 more.">
  <map title="The Oasis" edge="land" gyres="2x1">
    <draw>
      ::::::::::::::::::::
      :,::::::::::::::,,::
      ::::::::::::::::::::
      :,ees,::::::::::::::
      ::,,s,,:::::::::::::
      :::,eees,:::::::::::
      ::::,,,s,,:::::,RR,:
      ::::::,eees,::,R==R,
      :::::::,,,s,,,R====R
      :1:::::::,eeeee====R
      ::,,::::::,,,,R===R,
      :,==,::::::::2,RRR,:
      ::,,::::::::::::::::
      ::::::::::::::::::::
      :::::::::,,:::::::::
    </draw>
    <town at="@(1,9)" name="Dry Well"/>
    <town at="@(13,11)" name="Datepalm"/>
  </map>
</scenario>
