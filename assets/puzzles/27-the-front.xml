<!-- One gap lets High through the front, and the tour is built round it. -->
<scenario name="The Front" rules="puzzle" seed="43" tank="28"
  about="High gets through only where the front is broken.">
  <map title="The Front" edge="land" gyres="2x2">
    <draw>
      WWWtt,,,...,,,,,:-~~
      Wtt,,,s.....,,,:-~~~
      t,,,,,s1.t..,,3-~~~~
      ,,..,,s.ttt,::-~~~~~
      ,....,es,,::--~~--~~
      ,,..,,,s::--~~~-::-~
      ees,,,:---~~~~-:,,:-
      ,,eeee-~~~~~~~~-::-~
      ,,,,,,:----~~~~~--~~
      t,,t,,2n:::---~~~~~~
      t,5tt,,n,,,4::---~~~
      Wt,t,een,..,,,:::-~~
      Wt,,,n,,....,,,,,:-~
      WWt,,n,,,...,ttt,,:-
      WWWtt,,,,,,ttWWWt,:-
    </draw>
    <town at="@(7,2)" name="Isobar"/>
    <town at="@(6,9)" name="Drizzle"/>
    <town at="@(14,2)" name="Glassfall"/>
    <town at="@(11,10)" name="Mackerel"/>
    <town at="@(2,10)" name="Clearing"/>
    <weather kind="storm" at="@ALL" radius="0" minx="8" maxx="9"/>
    <weather kind="clear" at="@ALL" radius="0" miny="10" maxy="11"/>
  </map>
</scenario>
