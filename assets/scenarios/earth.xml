<!-- Round the real world, east from London.

     ~ ocean   - shallows   = lake    n e s w  a river, and the way it flows
     : sand    , grass      . field   t trees  R W C  rain, warm and cold forest
     M mountain   S snow    L lava    1 to 6   towns

     Land that meets at a corner may be drawn joined, so a strait needs a whole tile.
     A wind is named for the way that it blows, and those not written are left to the seed. -->
<scenario name="Earth" days="80">

  <define name="countryside">
    <settile type="field" on="grassland" count="6-10"/>
    <settile type="trees" on="grassland" beside="field" count="3-6"/>
  </define>

  <!-- Home is the first town of the first map. -->
  <map name="Europe" title="Europe" edge="land">
    <draw>
      ~~~~,M~~~~CM~~CC~~~C
      ~~~~,,~~~~~~~~~C~~~C
      ~~,~~,,~~~~~,~~~~~~C
      ~,,~~,,,~~~~,~~,,,,,
      ~,~~,,1,~~,,,,,,,,,,
      ~~~,,~~~~,,,,,,,,,,,
      ~~~~~~~,,2,MSM,,,,MM
      ~~~~~,,,,,M,,,~,,,,,
      ~~~~~~~,,,,~,,~~,,,,
      ~,,,~~~,,~~~~,,~~~,,
      ~,,,,,MM~~~,~~,,~~~,
      ~,,,,,,~~~~,~~~,,3~,
      ~4,,,,~~~~~~~~~~,~~~
      ~,,:,,~~~~~~~,L~,~~~
      ~~~,~~~~~~~~~~,~~~~~
    </draw>
    <town at="@(6,4)" name="London"/>
    <town at="@(9,6)" name="Paris"/>
    <town at="@(17,11)" name="Brindisi"/>
    <town at="@(1,12)" name="Lisbon"/>
    <call name="countryside"/>
    <!-- The mistral, out of the Rhone valley. -->
    <wind layer="low" dir="S" on="sea" minx="9" maxx="10" miny="9" maxy="11-13"/>
  </map>

  <map name="Arabia" title="Arabia" edge="land">
    <draw>
      ~~~~,,M,,MM,~~~,:::M
      ~,~~,:::::,M,~~:::::
      ~~~~,::::2,,MMM:::M:
      ,,,,,:::::,~,:MM::::
      ,,1::::::::~~~,:::::
      ::~~::::::::~~~~~:::
      :::~~:::::::~~~:~~~~
      :::~~~:::::::::::~~~
      ::::~~:::::::::::4~~
      ::::~~~M::::::::::~~
      :::::~~~M::::::::~~~
      ::::::~~M::::::~~~~~
      :,::M:~~~3::~~~~~~~~
      ,,,MM,:~~~~~~~~:~~~~
      ,,,,,M,::::::~~~~~~~
    </draw>
    <town at="@(2,4)" name="Suez"/>
    <town at="@(9,2)" name="Baghdad"/>
    <town at="@(9,12)" name="Aden"/>
    <town at="@(17,8)" name="Muscat"/>
    <!-- The desert high, in some years. The Somali jet runs along the south coast in all. -->
    <oneof> <wind layer="mid" pattern="anticyclone"/> <group/> </oneof>
    <wind layer="low" dir="E" on="sea" minx="10" maxx="17" miny="11" maxy="13"/>
  </map>

  <map name="India" title="India" edge="land">
    <draw>
      :::M:,MSSM::::::::::
      ::M::,,,MSSMSSMSMMMM
      :::::::2,,,MSMMS,,RM
      ~~~:::,,,,,,,,,,,RRR
      ~~~~:,,,,,,,,,3~~RRR
      ~~~~,~,,,W,,W,~~~~RR
      ~~~~~~1,,,,,,~~~~~RR
      ~~~~~~,,,,,,~~~~~~~R
      ~~~~~~~W,,,~~~~~~~~R
      ~~~~~~~,,,,~~~~~~~~~
      ~~~~~~~R,,~~~~~~~,~~
      ~~~~~~~~,,~~~~~~~~~~
      ~~~~~~~~,~~,~~~~~-~~
      ~~~~~-~~~~~4R~~~~~~~
      ~~~~~-~~~~~~~~~~~~~~
    </draw>
    <town at="@(6,6)" name="Bombay"/>
    <town at="@(7,2)" name="Delhi"/>
    <town at="@(14,4)" name="Calcutta"/>
    <town at="@(11,13)" name="Colombo"/>
    <call name="countryside"/>
    <oneof>
      <!-- The summer monsoon: in from the Arabian Sea, and back up the Ganges. -->
      <group>
        <wind layer="mid" pattern="cyclone"/>
        <wind layer="low" dir="E" on="sea" maxx="7"/>
        <wind layer="low" dir="N" on="sea" minx="11" maxx="17"/>
      </group>
      <!-- The winter monsoon, off the land. -->
      <group>
        <wind layer="low" dir="S" on="sea" minx="12" maxx="17" maxy="7"/>
        <wind layer="low" dir="W" on="sea" minx="2" miny="8" maxy="10"/>
      </group>
    </oneof>
  </map>

  <map name="Indochina" title="Indochina" edge="land">
    <draw>
      ,RMRR,,,,W,,,,,~~,~~
      ~,,RR,,,,,,,3,~~~,~~
      ~~,R,,,,~~~~~~~~~~~~
      ~~,,,R,,~~,~~~~~R~~~
      ~~~~,,R,,~~~~~~,,~~~
      ~~~~1,,,R,~~~~~4~~~~
      ~~~~,~~,,,~~~~~~,,~~
      ~~~~,~~~,~~~~~,~~~~~
      ~~~~,~~~~~~~~~~~~,,~
      ~~~~,R~~~~~~~,~~~~,~
      ~R~~~,,~~~~~RM,~~~~~
      ~,R~~~,2~~~RRR~~~~~~
      ~~,R~~~~~~,RRR~~,,,~
      ~~~,R,~~~~~,R,~~,~~~
      ~~~~~R,~~~~~~~~~,,~~
    </draw>
    <town at="@(4,5)" name="Bangkok"/>
    <town at="@(7,11)" name="Singapore"/>
    <town at="@(12,1)" name="Hong Kong"/>
    <town at="@(15,5)" name="Manila"/>
    <!-- The trades cross the South China Sea. -->
    <wind layer="low" dir="W" on="sea" minx="8" maxx="18" miny="7-8" maxy="8"/>
  </map>

  <map name="Japan" title="Japan" edge="land">
    <draw>
      ,,,,,,C,CC,,C~~,~~~~
      M,,,,,,CC,,~~~~,C,,~
      ,,,,,,,,,~~~~~~4,~~~
      ,~~,,M,,~~~~~~~~~~~~
      ,~~~~,,~~~~~~~~,~~~~
      ,,,~~,,~~~~~~~~,,~~~
      ,,~~~,,,~~~~~~,M,~~~
      ,~~~~~,,~~~~,,,,~~~~
      ,,~~~~~~~,,,,S,3~~~~
      ,,~~~~~~,,~~,~~~~~~~
      ,,1~~~~2,~~~~~~~~~~~
      ,,,~~~~~,~~~~~~~~~~~
      ,,~~~~~~~~~~~~~~~~~~
      ,~~~~~~-~~~~~~~~~~~~
      ~~~,~-~~~~~~~~~~~~~~
    </draw>
    <town at="@(2,10)" name="Shanghai"/>
    <town at="@(7,10)" name="Nagasaki"/>
    <town at="@(15,8)" name="Yokohama"/>
    <town at="@(15,2)" name="Hakodate"/>
    <call name="countryside"/>
    <!-- The jet stream, or a typhoon. -->
    <oneof> <wind layer="high" pattern="jet"/> <wind layer="mid" pattern="cyclone"/> </oneof>
  </map>

  <map name="Hawaii" title="Hawaii">
    <draw>
      ~~~~~~~~~~~~~~~~~~~~
      ~~~R,~~~~~~~~~~~~~~~
      ~,~1,~~~~~~~~~~~~~~~
      ~~~~~~~R,~~~~~~~~~~~
      ~~~~~~~~2,~,,~~~~~~~
      ~~~~~~~~~~~~~~,R~~~~
      ~~~~~~~~~~~~,~~M,~~~
      ~~~~~~~~~~~~~-~~~~~~
      ~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~,R~~~
      ~~~~~~~~~~~~~~,,S3~~
      ~~~~~~~~~~~~~~,RLRR~
      ~~~~~~~~~~~~~~~,,,~~
      ~~~~~~~~~~~~~~~,~~~~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(3,2)" name="Waimea"/>
    <town at="@(8,4)" name="Honolulu"/>
    <town at="@(17,10)" name="Hilo"/>
    <wind layer="mid" pattern="trades"/>
  </map>

  <map name="The Far West" title="The Far West" edge="land">
    <draw>
      ~C~CMCCMS,,,,,,,,,,,
      ~~~,CMC,MM,,,,,,,,,,
      ~~~,CM,,,MM,,,,,,,,,
      ~~~CM,::=,M,,,,,,,,,
      ~~~C,M::2:MS,,,,,,,,
      ~~~1,M::::MM,,,,,,,,
      ~~~~,,M::::M,,,,,,,,
      ~~~~~,,::::::,,,,,,,
      ~~~~~~:::::::::,,~~~
      ~~~~~~:~~:::M::,~~~~
      ~~~~~~:~~~:::M:~~~~~
      ~~~~~~~:~~~::M:~~~~,
      ~~~~~~~::~~~,M,~~~,,
      ~~~~~~~~~3~~~,L,~~,R
      ~~~~~~~~~~~~~~,,,,RR
    </draw>
    <town at="@(3,5)" name="San Francisco"/>
    <town at="@(8,4)" name="Salt Lake City"/>
    <town at="@(9,13)" name="La Paz"/>
    <call name="countryside"/>
    <!-- The northerlies off California, under the jet stream. -->
    <wind layer="low" dir="S" on="sea" minx="1" maxx="5" miny="6" maxy="12"/>
    <wind layer="high" pattern="jet"/>
  </map>

  <map name="The Eastern States" title="The Eastern States" edge="land" high="NE">
    <draw>
      ,C,C==CCCCCCCC,C~~~C
      ,,=====,C,C,,,,C,~~~
      ,,,,,,,,===,,,,,C,,,
      ,,,,,==,==,,==,,,~,~
      ,,s,,=,,=,,,,,,,~~~~
      ,,s,1=,,,===,,3~~~~~
      ,,es,,,,,,,,M,~~~~~~
      ,,,s,,,,,,,M,,~~~~~~
      ,,,s,,,,,,M,,~~~~~~~
      ,,,s2,,,,,,~~~~~~~~~
      ,,~~~~~~,,~~~~~~~~~~
      ,~~~~~~~~,,~~~~~~~~~
      ,~~~~~~~~~,~~-~~~~~~
      ,~~~~~~~~~~~~~-~~~~~
      ,~~~,,~~,,,,,~~,,~~~
    </draw>
    <town at="@(4,5)" name="Chicago"/>
    <town at="@(4,9)" name="New Orleans"/>
    <town at="@(14,5)" name="New York"/>
    <call name="countryside"/>
    <!-- The trades blow into the Gulf, and the Gulf Stream's wind runs up the coast. -->
    <wind layer="low" dir="W" on="sea" minx="3" miny="13" maxy="13"/>
    <wind layer="low" dir="N" on="sea" minx="11" maxx="13-14" miny="7" maxy="12"/>
  </map>

  <map name="The North Atlantic" title="The North Atlantic" edge="land">
    <draw>
      ,,~~,SSSSSSS,~~~~~~~
      ~,,~~,SSSSS,~~~~~~~~
      ~~,~~~,SSS,~~,~,,~~~
      ~~~~~~,SS,~~~,,SL,~~
      ,~~~~~,S,~~~~~2,,~~~
      ,,~~~~~,,~~~~~~~~~~~
      C,~~~~~~,~~~~~~~~~~,
      CC,~~~~~~~~~~~~~~~~,
      CCC,~~~~~~~~~~~~~,~,
      C,,~~~~~~~~~~~~~,,~,
      ,~~~,~~~~~~~~~~~3~~,
      ~~~,,1~~~~~~~~~~~~~~
      ,,~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~,
      ~~~~~~~~~~~~~~~~~,,,
    </draw>
    <town at="@(5,11)" name="St John's"/>
    <town at="@(14,4)" name="Reykjavik"/>
    <town at="@(16,10)" name="Queenstown"/>
    <!-- The westerlies, between the Icelandic low and the Azores high. -->
    <wind layer="mid" dir="E" minx="2" maxx="14-16" miny="7" maxy="8"/>
  </map>
</scenario>
