<scenario name="Under the weather" rules="puzzle" tank="24" about="High is no use in a storm.">
  <map>
    <clear/> <river/> <town at="@(3,7)"/> <town at="@(16,4)"/> <town at="@(12,11)"/> <country/>
    <weather kind="storm" at="@(9,7)" radius="3"/>
  </map>
</scenario>
