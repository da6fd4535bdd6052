<!-- The winding river is quicker than any straight wind. -->
<scenario name="Meander" rules="puzzle" seed="27"
  about="The river takes its time, but it knows the way.">
  <map title="Meander" edge="land" gyres="2x1">
    <draw>
      WWWWtt,,,....,,ttWWW
      WWtt,,,......,,,ttWW
      tt,,,swww,....,,,,tW
      :,,,,s,,n,..swww,,,t
      -:,,,s2tn,..s,,n,,,,
      ~-:,,s,tn,.,s,tn,,sw
      ~-:,,s,,n,,,s,tn,,s,
      ~~-www,,n,t,s,,n,,s,
      ~-:,,,,,n,t,s,,nwww,
      ~-:,..,,n,,,s,,,,,,,
      ~~-:...,nwwww,,....t
      ~~-:....,,,,,,.....t
      ~-:,..t...1.,,...ttW
      ~-:,.ttt........ttWW
      -:,,,,t,,,...tttWWWW
    </draw>
    <town at="@(10,12)" name="Oxbow"/>
    <town at="@(6,4)" name="Dawdle"/>
  </map>
</scenario>
