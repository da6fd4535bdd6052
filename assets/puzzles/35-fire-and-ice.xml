<!-- Ice and storms wall off the middle, and thermals move the gates. -->
<scenario name="Fire and Ice" rules="puzzle" seed="61" tank="18"
  about="Count the fuel for each leg before you fly it.">
  <map title="Fire and Ice" edge="land" gyres="3x2">
    <draw>
      ~~~~~~~~~~~~~~~~~~~~
      ~~,,~~~~~,~~~,,~~~~~
      ~,CM,~~,,,,n,1,,,~~~
      ~~3,,,~4,C,n,,:,,,~~
      ~~~~,,,,,,,n,:::,,,~
      ~,,~~,,SS,,,,:L:,M2~
      ~,M,,,SSSS,,,:::,,,~
      ~~,,,,,SS,,,SSS,,ee~
      ~~~~www,,,,SSSSS,,,~
      ~~~~,,,::5,,SSS,,,~~
      ~~,,,,:L::,,,s,,,~~~
      ~~~,,,6::,,M,s,,~~~~
      ~~~~~~,,,,,,,s~~~~~~
      ~~~~~~~~,,,~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(13,2)" name="Geysir"/>
    <town at="@(18,5)" name="Skyrvik"/>
    <town at="@(2,3)" name="Puffin"/>
    <town at="@(7,3)" name="Lavafell"/>
    <town at="@(9,9)" name="Hotspring"/>
    <town at="@(6,11)" name="Rime"/>
    <weather kind="storm" at="@(16,12)" radius="2"/>
    <weather kind="storm" at="@(4,2)" radius="2"/>
    <weather kind="thermal" at="@(7,10)" radius="1"/>
    <weather kind="thermal" at="@(14,5)" radius="1"/>
  </map>
</scenario>
