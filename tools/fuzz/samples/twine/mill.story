<!DOCTYPE html><html><script>$("<tw-storydata>")</script>
<tw-storydata name="Mill" startnode="1" format="Harlowe"><style>p {}</style>
<tw-passagedata pid="1" name="Hut " tags="a">(set: $n to 1)&lt;i&gt;Hi&lt;/i&gt; [[On-&gt;End]]</tw-passagedata>
<tw-passagedata pid="2" name="End">&lt;img src="data:image/png;base64,AA"&gt; $n</tw-passagedata>
</tw-storydata></html>