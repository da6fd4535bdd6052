<!-- A branch of the river and the coast join into one road. -->
<scenario name="The Delta" rules="puzzle" seed="98"
  about="Pick your branch. The coast goes on where it ends.">
  <map title="The Delta" edge="land" gyres="2x2">
    <draw>
      ::::::,RRsRR,:::::::
      :::::,,RRsR,,,::::::
      ::::,,,,Rs,,,,,:::::
      :::,,,swwsees,,,::::
      ::,,,,s,,s,,s,,,,:::
      ::,,sww.,s,.ees1,,::
      :,,,s,..,s,...s,,,,:
      :,sww...,es...ees,,:
      :,s,..t..,s.4...s,,:
      -3s,.ttt.,s.tt..ees-
      ~--:,.t.sww..t.,,:-~
      ~~~-2,,,s,,,.,,,:-~~
      ~~~~--::s::,,,::-~~~
      ~~~~~~--~--:::--~~~~
      ~~~~~~~~~~~---~~~~~~
    </draw>
    <town at="@(15,5)" name="Papyrus"/>
    <town at="@(4,11)" name="Siltby"/>
    <town at="@(1,9)" name="Ibis Quay"/>
    <town at="@(12,8)" name="Reedmouth"/>
  </map>
</scenario>
