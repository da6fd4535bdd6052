<!-- Low does all the steering, bend by bend, and lands by itself. -->
<scenario name="Downstream" rules="puzzle" seed="7"
  about="Low runs down rivers and into towns.">
  <map title="Downstream" edge="land" gyres="2x1">
    <draw>
      ~-:,,,....ttWWWWWCCC
      ~-:,,......ttWWWsCCC
      ~~-:,.......ttWWsWCC
      ~~-:,..t.....swwwWWC
      ~~-:,.ttt....s..ttWW
      ~-:,,..t..swww...ttW
      ~-:,......s.1.....tt
      ~-:,,.....s...,,,...
      ~~-:,.2wwww..,,,,,..
      ~~~-:.s.......,,,...
      ~~~~www...t.........
      ~~~-:,...ttt.....t..
      ~~-:,,....t.....ttt.
      ~~-:,,,........ttWWt
      ~~~-:,,,,....ttWWWWW
    </draw>
    <town at="@(12,6)" name="Rushbank"/>
    <town at="@(6,8)" name="Weirfoot"/>
  </map>
</scenario>
