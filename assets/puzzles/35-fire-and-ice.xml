<!-- Ice stops Low and storms stop High, so the tank must stretch to the ways round. -->
<scenario name="Fire and Ice" rules="puzzle" seed="95" tank="22"
  about="Count the fuel for each leg before you fly it.">
  <map title="Fire and Ice" edge="land" gyres="3x2" high="north-east">
    <draw>
      ~~~~~~~~~~~~~~~~~~~~
      ~~,,~~~~~,~~~,,~~~~~
      ~,CM5~~,,,,n,,6,,~~~
      ~~,,,,~,,C,n,,:,,,~~
      ~~~~,,,,,,,n,:::,,,~
      ~,,~~,,SS,,,,:L:,M,~
      ~4M,,,SSSS,,,3::,,,~
      ~~,,,,,SS,,,SSS,,ee~
      ~~~~www,,,,SSSSS,,,~
      ~~~~,,2::,,,SSS,,1~~
      ~~,,,,:L::,,,s,,,~~~
      ~~~,,,,::,,M,s,,~~~~
      ~~~~~~,,,,,,,s~~~~~~
      ~~~~~~~~,,,~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(17,9)" name="Steamvik"/>
    <town at="@(6,9)" name="Skyrvik"/>
    <town at="@(13,6)" name="Puffin"/>
    <town at="@(1,6)" name="Lavafell"/>
    <town at="@(4,2)" name="Hotspring"/>
    <town at="@(14,2)" name="Rime"/>
    <weather kind="storm" at="@(14,12)" radius="2"/>
    <weather kind="storm" at="@(6,3)" radius="2"/>
    <weather kind="thermal" at="@(14,5)" radius="1"/>
    <weather kind="thermal" at="@(7,10)" radius="1"/>
  </map>
</scenario>
