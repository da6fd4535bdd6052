<!-- The tank cannot pay for the quick way, and the river is free. -->
<scenario name="The Oasis" rules="puzzle" seed="81" tank="18"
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
      :::::::::,eeeee====R
      ::1,::::::,,,,R===R,
      :,==,:::::::::,RRR,:
      ::,,::::::::::::::2:
      ::::::::::::::::::::
      :::::::::,,:::::::::
    </draw>
    <town at="@(2,10)" name="Dry Well"/>
    <town at="@(18,12)" name="Datepalm"/>
  </map>
</scenario>
