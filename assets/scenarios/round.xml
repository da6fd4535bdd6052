<scenario name="The Round" rules="round" tank="100" about="Six forks, with the front at your back.">
  <map from="expedition/home"/>

  <!-- Gentle -->
  <fork>
    <shuffle pick="4">
      <map from="expedition/rivers"/>
      <map from="expedition/channels"/>
      <map from="expedition/small islands"/>
      <map from="expedition/polders"/>
      <map from="expedition/trade coast"/>
      <map from="expedition/lakeland"/>
    </shuffle>
  </fork>

  <!-- Middling -->
  <fork>
    <shuffle pick="4">
      <map from="expedition/desert"/>
      <map from="expedition/atoll"/>
      <map from="expedition/delta"/>
      <map from="expedition/box canyon"/>
      <map from="expedition/inland sea"/>
      <map from="expedition/steppe"/>
      <map from="expedition/monsoon coast"/>
    </shuffle>
  </fork>

  <!-- Hard -->
  <fork>
    <shuffle pick="4">
      <map from="expedition/storm range"/>
      <map from="expedition/volcanoes"/>
      <map from="expedition/pack ice"/>
      <map from="expedition/fjords"/>
      <map from="expedition/roaring forties"/>
    </shuffle>
  </fork>
</scenario>
