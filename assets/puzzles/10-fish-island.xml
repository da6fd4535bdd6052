<!-- The coast is a clockwise road round the island. -->
<scenario name="Fish Island" rules="puzzle" seed="71"
  about="At sea, Low follows the shore with land on its right.">
  <map title="Fish Island" edge="land" gyres="3x1">
    <draw>
      ~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~---~~~~~~~~~~
      ~~~~~--:::--~~~~~--~
      ~~~--::,tt::-~~~-::-
      ~~-::,,tWWt,:-~-:,:-
      ~-:,,,tWWWWt,:-:,:-~
      -:,,=,tWWWWt,,:,,:-~
      -:,,,,,tWWt,,,,,1-~~
      ~-::,,,,tt,,,,:,,:-~
      ~~-:3,,,,,,,,:-:,:-~
      ~~~-::,,..,::-~-:,:-
      ~~~~--::,:2--~~~-::-
      ~~~~~~--:--~~~~~~--~
      ~~~~~~~~-~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~
    </draw>
    <town at="@(16,7)" name="Gillsby"/>
    <town at="@(10,11)" name="Finmouth"/>
    <town at="@(4,9)" name="Scaleby"/>
  </map>
</scenario>
