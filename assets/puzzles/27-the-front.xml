<!-- One gap lets High through the front, and the tour is built round it. -->
<scenario name="The Front" rules="puzzle" seed="62" tank="33"
  about="High gets through only where the front is broken.">
  <map title="The Front" edge="land" gyres="2x2">
    <draw>
      WWWtt,,,...,,,,,:-~~
      Wtt,,,s.....,,,:-~~~
      t,,,,,s..t..,,:-~~~~
      ,,5.,,s.ttt,::-~~~~~
      ,....,es,,::--~~--~~
      ,,..,,,s::--~~~-::-~
      ees,,,3---~~~~-:,,:-
      ,,eeee-~~~~~~~~-::-~
      ,,,,,,:----~~~~~--~~
      t4,t,,,n1::---~~~~~~
      t,ttt,,n,,,:::---~~~
      Wt,t,een,..,,,:::-~~
      Wt,,,n,,....2,,,,:-~
      WWt,,n,,,...,ttt,,:-
      WWWtt,,,,,,ttWWWt,:-
    </draw>
    <town at="@(8,9)" name="Isobar"/>
    <town at="@(12,12)" name="Drizzle"/>
    <town at="@(6,6)" name="Glassfall"/>
    <town at="@(1,9)" name="Mackerel"/>
    <town at="@(2,3)" name="Clearing"/>
    <weather kind="storm" at="@ALL" radius="0" minx="9" maxx="10"/>
    <weather kind="clear" at="@ALL" radius="0" miny="10" maxy="11"/>
  </map>
</scenario>
