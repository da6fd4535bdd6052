<!-- The step at Mid goes sideways, so High must take the next row. -->
<scenario name="The Lighthouse" rules="puzzle" seed="94"
  about="From High, you need one step at Mid before you land.">
  <map title="The Lighthouse" edge="land" gyres="3x1">
    <draw>
      CCCtt,,:-~~~~~~~~~~~
      CCtt,,:-~~~~~~~~~~~~
      Ctt,,,:-~~~~~~~~~~~~
      tt.,,,,:--~~~~~~--~~
      t....,,,::--~~~-2:-~
      .....1.,,,::---:,,:-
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
    <town at="@(5,5)" name="Wickstead"/>
    <town at="@(16,4)" name="Lamp Point"/>
  </map>
</scenario>
