<?xml version="1.0"?>
<!DOCTYPE scenario>
<scenario name="Composed" about="Some of everything." xml:lang="en">
  <map title="Moor" edge="land">
    <draw x="3" y="2">
      ,,MM,,
      ~1?s,2
      ~~&lt;w,~
    </draw>
    <town at="@(4,3)" name="Ely" to="Quay"/>
    <country/>
    <wind layer="mid" dir="W" miny="8"/>
    <draw layer="high" y="4"><![CDATA[>>^v]]></draw>
  </map>
  <shuffle pick="1">
    <map><continent latitude="60-30"/><river flow="downhill"/><call name="port"/></map>
    <map><repeat times="2-3"><call name="port"/></repeat><wind layer="low" pattern="jet"/></map>
  </shuffle>
  <map>
    <town name="Quay"/>
    <oneof><islands/><group><river/><country/></group></oneof>
  </map>
  <define name="port"><town in="NW" to="Ely"/></define>
</scenario>
