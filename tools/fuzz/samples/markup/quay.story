<!DOCTYPE html><html><head><title>Quay</title><script>go()</script></head><body>
<object name="LAMP" description="a lamp" location="Quay" />
<room name="Quay" short="On the quay">Gulls &amp; <b>terns</b>.<p>A hatch.<pre> a
 b</pre><object name="KEY">a key</object><!-- <room name="X"> -->
<passage dir="NORTH" room="Hold" key="LAMP" /><passage dir="*" room="Ask"></room>
<room name="Hold">Wet.<passage dir="FORCED" room="EXIT" />
<question id="Ask">Well?<answer response="a" nextQuestion="Quay"></question>
<synonym word="LIGHT" definition="LAMP" /></body></html>