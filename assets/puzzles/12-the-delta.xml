<!-- A branch of the river and the coast join into one road. -->
<scenario name="The Delta" rules="puzzle" seed="30"
  about="Pick your branch. The coast goes on where it ends.">
  <map title="The Delta" edge="land" gyres="2x2">
    <draw>
      ::::::,RRsRR,:::::::
      :::::,,RRsR,,,::::::
      ::::,,,,Rs2,,,,:::::
      :::,,,swwsees3,,::::
      ::,,,,s,,s,,s,,,,:::
      ::,,sww.1s,.ees,,,::
      :,,,s,..,s,...s,,,,:
      :,sww...,es...ees,,:
      :,s,..t..,s.t...s,,:
      -:s,.ttt.,s.tt..ees-
      ~--:4.t.sww..t.,,:-~
      ~~~-:,,,s,,,.,,,:-~~
      ~~~~--::s::,,,::-~~~
      ~~~~~~--~--:::--~~~~
      ~~~~~~~~~~~---~~~~~~
    </draw>
    <town at="@(8,5)" name="Papyrus"/>
    <town at="@(10,2)" name="Siltby"/>
    <town at="@(13,3)" name="Ibis Quay"/>
    <town at="@(4,10)" name="Reedmouth"/>
  </map>
</scenario>
