<!-- The step at Mid goes sideways, so High must take the next row. -->
<scenario name="The Lighthouse" rules="puzzle" seed="98"
  about="From High, you need one step at Mid before you land.">
  <map title="The Lighthouse" edge="land" gyres="2x1">
    <draw>
      CCCtt,,:-~~~~~~~~~~~
      CCtt,,:-~~~~~~~~~~~~
      Ctt,,,:-~~~~~~~~~~~~
      tt.,,,,:--~~~~~~--~~
      t..1.,,,::--~~~-::-~
      .......,,,::---2,,:-
      ..t......,,,:::,,,:-
      .ttt.......,,,,,,,:-
      ..t.....,,,::::,,:-~
      ......,,,::----::-~~
      ....,,,::--~~~~---~~
      t..,,,:--~~~~~~~-:-~
      tt,,,:-~~~~~~~~~~-~~
      Wtt,,:-~~~~~~~~~~~~~
      WWtt,,:-~~~~~~~~~~~~
    </draw>
    <town at="@(3,4)" name="Wickstead"/>
    <town at="@(15,5)" name="Lamp Point"/>
  </map>
</scenario>
